#include "harness/cause/cause.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace memolab::cause {
namespace {

// A sound memo may tell apart more than our table does: whose turn it is, or
// how much of a list is used up. And it may have a few more base cases.
std::uint64_t most_a_memo_solves(const Sample& sample) {
  std::uint64_t kinds = 1;
  for (const Value& argument : sample.input.arguments)
    kinds += argument.items.size();
  return 2 * kinds * sample.subproblems + 50;
}

// Then what is left to blame is the cost of a call.
bool calls_would_fit(const Evidence& evidence, const Input& target) {
  constexpr double kMostCalls = 5e7;  // A second's worth of cheap ones.
  Points calls;
  for (const Sample& sample : evidence.series)
    calls.push_back({static_cast<double>(sample.input.size),
                     static_cast<double>(sample.own.calls)});
  const auto growth = timing::fit_growth(calls);
  // Fewer calls than that are a helper's, and the work is elsewhere.
  return growth && 2 * calls.back().cost >= calls.back().size &&
         growth->log10_cost(static_cast<double>(target.size)) <
             std::log10(kMostCalls);
}

bool memory_grows(const Evidence& evidence) {
  constexpr Bytes kNoise = 2 * kMiB;  // Of a process's resident size.
  const Class counted = evidence.growth.memory;
  return (counted >= Class::kLinear && counted != Class::kUnknown) ||
         (evidence.peaks.size() == 2 &&
          evidence.peaks[1].second > evidence.peaks[0].second + kNoise);
}

}  // namespace

std::string name_of(Cause cause) {
  constexpr std::array kNames{"repeats_work",   "wide_key",    "costly_calls",
                              "deep_recursion", "large_table", "too_many_steps",
                              "none",           "unknown"};
  return kNames.at(static_cast<std::size_t>(cause));
}

const Sample* beyond_our_table(const Evidence& evidence) {
  const Sample* found = nullptr;
  for (const auto* samples : {&evidence.series, &evidence.recorded}) {
    for (const Sample& sample : *samples) {
      if (sample.subproblems > 0 &&
          sample.own.solved > most_a_memo_solves(sample))
        found = &sample;
    }
  }
  return found;
}

const Sample* with_wide_key(const Evidence& evidence) {
  for (const Sample& sample : evidence.recorded) {
    const Repeats& repeats = sample.repeats;
    if (!repeats.carried.empty() &&
        repeats.keys >= 2 * repeats.keys_without_carried)
      return &sample;
  }
  return nullptr;
}

Cause cause_of(const Evidence& evidence, const Trouble& trouble) {
  using enum Cause;
  const Growth& growth = evidence.growth;
  const bool recurs = !evidence.function.name.empty();
  // A few repeats are worth mending only if they matter.
  if (evidence.memo && (trouble.kind != Trouble::kNone ||
                        (evidence.recorded[0].repeats.factor() >= 2 &&
                         (evidence.recorded[0].repeats.hits == 0 ||
                          growth.time == Class::kExponential))))
    return kRepeatsWork;
  if (trouble.kind == Trouble::kNone) return kNone;
  if (trouble.kind == Trouble::kMemoryLeftOver) return kLargeTable;
  if (with_wide_key(evidence) != nullptr) return kWideKey;
  if (beyond_our_table(evidence) != nullptr ||
      (!recurs && growth.time == Class::kExponential &&
       growth.of_table < Class::kExponential))
    return kRepeatsWork;
  if (trouble.kind == Trouble::kMemory)
    return memory_grows(evidence) ? kLargeTable : kUnknown;
  if (evidence.series.empty()) return kUnknown;
  if (trouble.kind == Trouble::kStack) {
    constexpr std::uint64_t kDeep = 100;  // No logarithm reaches it.
    return evidence.series.back().own.depth > kDeep ? kDeepRecursion : kUnknown;
  }
  if (recurs && calls_would_fit(evidence, trouble.input)) {
    // The user's input may be of a kind that takes far more calls than ours
    // did.
    constexpr std::uint64_t kCostly =
        30;  // Steps; a bare call takes about a dozen.
    const Sample& largest = evidence.series.back();
    return growth.of_table != Class::kUnknown ||
                   largest.profile.steps >= kCostly * largest.own.calls
               ? kCostlyCalls
               : kUnknown;
  }
  return growth.time == Class::kUnknown || growth.time < Class::kRoot
             ? kUnknown
             : kTooManySteps;
}

}  // namespace memolab::cause
