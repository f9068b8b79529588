// A file of code in a problem's folder.
#pragma once

#include <mutex>

#include "harness/folder/manifest.hpp"
#include "harness/languages/attempts.hpp"

namespace memolab::folder {

// It is built when it is first run, since most commands need few of them. A
// fault in it is thrown as BadInput, and so can't become a student's verdict.
class Member : public Solution {
 public:
  // `remedy` is for a file that is not there.
  static std::shared_ptr<Member> read(const Problem& problem,
                                      const fs::path& folder, const Entry& file,
                                      const languages::Settings& settings,
                                      const std::string& remedy);

  Member(const Problem& problem, languages::Submission submission,
         const languages::Settings& settings);

  const Solution& built() const;
  std::string path() const { return submission_.file; }
  std::string all_text() const;  // With that of the files that it uses.

  process::Outcome run(process::Command command, BuildKind kind) const override;
  std::optional<Finding> finding_in(const process::Outcome& outcome,
                                    BuildKind kind) const override {
    return built().finding_in(outcome, kind);
  }
  void add_probes() const override;

  // To each input. A failure names its line and its input, and gives `remedy`.
  Values answers(const Inputs& inputs, const std::string& remedy) const;

 private:
  languages::Submission submission_;
  languages::Settings settings_;
  mutable std::recursive_mutex mutex_;
  mutable std::shared_ptr<Solution> built_;
  mutable bool has_probes_ = false;
};

}  // namespace memolab::folder
