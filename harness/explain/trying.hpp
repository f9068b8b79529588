// Running a solution plainly, to see whether it is wrong or short of anything.
#pragma once

#include "harness/cause/cause.hpp"
#include "harness/judge/diagnosis.hpp"

namespace memolab::explain {

// What happened on one input.
struct Trial {
  Input input;
  std::optional<Value> expected{};
  std::optional<Value> answer{};
  std::string failure{};  // If there is no answer.
  Seconds time{};
  Bytes peak = 0;
  std::string printed{};
  cause::Trouble trouble{};
  std::optional<judge::Diagnosis> fault{};  // A wrong answer or a crash.
};

// There is room to spare if it needs under half the time limit. A learner is
// waiting, so nothing runs for longer than it takes to see that, or, if it
// `is_hopeless`, than two seconds.
Trial try_input(const Solution& solution, const process::Limits& limits,
                const Example& example, bool is_hopeless);

// Whether an answer changed because of the inputs that one process had before
// it, as on LeetCode it would. The evidence has the answers of fresh copies.
std::optional<Trial> spoilt_by_earlier_calls(const Solution& solution,
                                             const process::Limits& limits,
                                             const cause::Evidence& evidence);

// By the judge's quick tests, for a problem that has a reference.
struct Tested {
  cause::Trouble trouble;
  std::string text{};  // How it fared.
  std::optional<judge::Diagnosis> fault{};
  Input faulty_input{};
};
Tested test_quickly(const Solution& solution, const process::Limits& limits);

}  // namespace memolab::explain
