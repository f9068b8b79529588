// Verdicts for learners' own files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/base/progress.hpp"
#include "harness/catalog/problem.hpp"
#include "harness/cause/reason.hpp"
#include "harness/judge/diagnosis.hpp"
#include "harness/judge/run_tests.hpp"
#include "harness/judge/standings.hpp"
#include "harness/languages/attempts.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {

struct Options {
  languages::Settings settings;
  Effort effort = Effort::kUsual;
  // The user's own, to be tried first. It may throw BadInput.
  std::function<Inputs(const Problem&)> own_inputs{};
};

struct Judgement {
  std::string file{};
  std::string language{};  // Its name, if that is known.
  std::string class_name{};
  int class_line = 0;
  const Problem* problem = nullptr;
  process::Verdict verdict = process::Verdict::kCE;
  std::string detail{};
  int line = 0;                  // Of a compile or run-time error.
  std::optional<Input> input{};  // The one that failed.
  Inputs after{};
  cause::Reason reason{};
  std::int64_t inputs_tried = 0;
  bool may_be_valid = false;  // A CE that newer tools may not give.
  bool exhaustive = false;
  bool sanitized = false;  // It ran under AddressSanitizer.
  std::vector<std::string> notes{};
  std::vector<Standing> standings{};  // Fastest first; only for AC.

  const race::Lane* own_lane() const;
};

struct Result {
  std::vector<Judgement> judgements{};
  std::vector<std::string> passed_over{};
  bool isolated = true;
  bool interrupted = false;
  std::vector<std::string> not_judged{};  // Wholly or in part.

  bool all_accepted() const;
};

// Calls `use` on each attempt, with what is known of it so far. What can't be
// found, built or run goes to `refused` instead, with its verdict.
void for_each_attempt(
    const languages::Submission& submission,
    const languages::Settings& settings,
    const std::function<void(const languages::Attempt&, Judgement&)>& use,
    const std::function<void(const Judgement&)>& refused);

// Runs the solution again to fill in the verdict, its detail and its reason.
void describe_failure(const Solution& solution, TestRunner& runner,
                      const FailedCase& failed, bool is_smallest,
                      const Options& options, Judgement& judgement);

// Gives the judgement its verdict. If that is AC, returns the solution's answer
// to the input of a race.
std::optional<measure::TimedAnswer> test(const Solution& solution,
                                         const Options& options,
                                         const Progress& progress,
                                         Judgement& judgement);

// Ctrl-C ends it early with the verdicts so far, if there are any.
Result judge(const std::vector<std::string>& paths, const Options& options,
             const Progress& progress, const languages::Warn& warn);

std::string as_text(const Result& result, bool colour);
std::string as_csv(const Result& result);
Json as_json(const Result& result);

}  // namespace memolab::judge
