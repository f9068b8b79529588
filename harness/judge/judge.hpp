// Verdicts for learners' own files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/base/progress.hpp"
#include "harness/catalog/problem.hpp"
#include "harness/judge/diagnosis.hpp"
#include "harness/judge/standings.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {

struct Options {
  bool quick = false;
  process::Limits limits;
  Seconds compile_limit{20};
  Proof proof = nullptr;
};

struct Judgement {
  std::string file;
  std::string class_name{};
  int class_line = 0;
  bool shares_file = false;  // With another attempt.
  const Problem* problem = nullptr;
  process::Verdict verdict = process::Verdict::kCE;
  std::string detail{};
  int line = 0;                  // Of a compile or run-time error.
  std::optional<Input> input{};  // The one that failed.
  Inputs after{};
  std::int64_t inputs_tried = 0;
  bool exhaustive = false;
  bool sanitized = false;  // It ran under AddressSanitizer.
  std::vector<std::string> notes{};
  std::vector<Standing> standings{};  // Fastest first; only for AC.

  const Standing* own_standing() const;
};

struct Result {
  std::vector<Judgement> judgements{};
  std::vector<std::string> passed_over{};
  std::string why_not_isolated{};
  bool interrupted = false;
  std::vector<std::string> not_judged{};  // Wholly or in part.

  bool all_accepted() const;
};

// `warn` is called, before any learner's code runs, if it won't be isolated.
// Ctrl-C ends it early with the verdicts so far, if there are any.
Result judge(const std::vector<std::string>& paths, const Options& options,
             const Progress& progress,
             const std::function<void(const std::string&)>& warn);

std::string as_text(const Result& result, bool colour);
std::string as_csv(const Result& result);
Json as_json(const Result& result);

}  // namespace memolab::judge
