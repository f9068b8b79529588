#include "harness/cause/reason.hpp"

#include "harness/cause/wording.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::cause {

Trouble trouble_in(const Solution& solution, const process::Limits& limits,
                   const Input& input, const process::Failure& failure,
                   const process::Outcome& outcome) {
  if (outcome.ending == process::Ending::kStackOverflow)
    return {Trouble::kStack, input};
  if (failure.verdict == process::Verdict::kTLE) return {Trouble::kTime, input};
  if (failure.verdict != process::Verdict::kMLE) return {Trouble::kNone, input};
  const auto alone = solutions::ask(solution, {{input}, limits}).values;
  return {!alone.empty() && alone[0].peak < limits.memory
              ? Trouble::kMemoryLeftOver
              : Trouble::kMemory,
          input};
}

Reason reason_for(const Solution& solution, const process::Limits& limits,
                  const Trouble& trouble) {
  Evidence evidence = gather(solution, try_to_add_probes(solution), limits);
  if (trouble.kind == Trouble::kMemory) add_peaks(solution, limits, evidence);
  const Cause cause = cause_of(evidence, trouble);
  if (cause == Cause::kUnknown) return {name_of(cause)};
  Wording wording = wording_of(cause, evidence, trouble, solution);
  wording.sentences.push_back(wording.advice);
  return {name_of(cause), wording.summary, wording.sentences};
}

}  // namespace memolab::cause
