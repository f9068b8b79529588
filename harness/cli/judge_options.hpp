// The options of the commands that run a learner's code.
#pragma once

#include "harness/cli/command.hpp"
#include "harness/judge/judge.hpp"

namespace memolab::cli {

// Throws BadInput if one of add_limits_to's is given: no file will be run.
void require_no_limits(const CLI::App& parser);

struct JudgeOptions {
  std::string problem;
  LimitOptions limits{"", "256M"};
  std::string compile_limit = "20s";
  bool quick = false, full = false;

  void add_problem_to(CLI::App* parser);
  void add_effort_to(CLI::App* parser);
  void add_limits_to(CLI::App* parser);
  judge::Options options() const;
};

}  // namespace memolab::cli
