// The options of the commands that run a learner's code.
#pragma once

#include "harness/cli/command.hpp"
#include "harness/judge/judge.hpp"

namespace memolab::cli {

void add_isolation_flag(CLI::App* parser, bool& may_go_unisolated);

struct JudgeOptions {
  std::string problem;
  LimitOptions limits{"", "256M"};
  std::string compile_limit = "20s";
  bool quick = false, full = false, may_go_unisolated = false;

  void add_problem_to(CLI::App* parser);
  void add_effort_to(CLI::App* parser);
  void add_limits_to(CLI::App* parser);
  judge::Options options() const;
};

}  // namespace memolab::cli
