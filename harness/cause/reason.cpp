#include "harness/cause/reason.hpp"

#include "harness/cause/wording.hpp"

namespace memolab::cause {

Trouble trouble_in(const process::Failure& failure,
                   const process::Outcome& outcome) {
  if (outcome.ending == process::Ending::kStackOverflow) return Trouble::kStack;
  return failure.verdict == process::Verdict::kTLE   ? Trouble::kTime
         : failure.verdict == process::Verdict::kMLE ? Trouble::kMemory
                                                     : Trouble::kNone;
}

Reason reason_for(const Solution& solution, const process::Limits& limits,
                  const Input& input, Trouble trouble) {
  const Evidence evidence = gather(solution, try_to_add_probes(solution),
                                   limits, input, trouble == Trouble::kMemory);
  const Cause cause = cause_of(evidence, trouble);
  if (cause == Cause::kUnknown) return {name_of(cause)};
  const Wording wording = wording_of(cause, evidence, nullptr, solution);
  return {name_of(cause), wording.summary, wording.sentences};
}

}  // namespace memolab::cause
