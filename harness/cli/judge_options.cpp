#include "harness/cli/judge_options.hpp"

#include "harness/input/numbers.hpp"
#include "harness/process/parallel.hpp"

namespace memolab::cli {

void require_no_limits(const CLI::App& parser) {
  for (const std::string option :
       {"--time-limit", "--memory-limit", "--compile-limit"}) {
    if (parser.count(option) > 0)
      throw BadInput(option + " goes with your own files",
                     "the same without it");
  }
}

void JudgeOptions::add_problem_to(CLI::App* parser) {
  parser->add_option("--problem", problem,
                     "A name or a folder. Default: by the method's name");
}

void JudgeOptions::add_effort_to(CLI::App* parser) {
  parser->add_flag("--quick", quick,
                   "A few seconds a file, and not every input");
  parser->add_flag("--full", full, "Every input, however long that takes")
      ->excludes("--quick");
}

void JudgeOptions::add_limits_to(CLI::App* parser) {
  constexpr int kMostJobs = 1024;
  limits.add_to(parser);
  parser->get_option("--time-limit")
      ->description("CPU time an input. C++ 2s, Java 4s, Python 10s");
  parser
      ->add_option("--compile-limit", compile_limit,
                   "CPU time for the compiler")
      ->capture_default_str();
  parser->add_option("--jobs", job_limit, "Cores to use. Default: all it may")
      ->check(CLI::Range(1, kMostJobs).description(""))
      ->type_name("N");
  add_isolation_flag(parser);
}

judge::Options JudgeOptions::options() const {
  using enum judge::Effort;
  return {.settings = {problem.empty() ? nullptr : &problem_for(problem),
                       limits.limits(), parse_time(compile_limit),
                       may_go_unisolated},
          .effort = quick  ? kQuick
                    : full ? kFull
                           : kUsual};
}

}  // namespace memolab::cli
