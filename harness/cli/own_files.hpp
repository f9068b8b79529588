// What `check` and `race` do when they are given files, and no problem.
#pragma once

#include "harness/cli/judge_options.hpp"
#include "harness/cli/own_options.hpp"

namespace memolab::cli {

struct FilesOptions {
  Words files;
  OwnOptions own;
  languages::Settings settings;
  bool json = false;
};

Exit check_files(const FilesOptions& options, const std::string& cases,
                 const std::string& generator);
Exit race_files(const FilesOptions& options, const std::string& out);
Exit race_on_maps(const FilesOptions& options);

}  // namespace memolab::cli
