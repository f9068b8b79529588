#include "harness/cause/cause.hpp"

#include <algorithm>
#include <array>

#include "harness/timing/growth.hpp"

namespace memolab::cause {
namespace {

// A sound memo may tell apart more than our table does: whose turn it is, or
// how much of a list is used up.
std::uint64_t most_a_memo_solves(const Sample& sample) {
  std::uint64_t kinds = 1;
  for (const Value& argument : sample.input.arguments)
    kinds += argument.items.size();
  return 2 * kinds * sample.subproblems + 50;
}

template <class Test>
bool any_sample(const Evidence& evidence, const Test& test) {
  return std::any_of(evidence.series.begin(), evidence.series.end(), test) ||
         (evidence.shown && test(*evidence.shown)) ||
         (evidence.second && test(*evidence.second));
}

bool rules_out_repeats(const Evidence& evidence) {
  const Sample* largest = largest_sample(evidence);
  if (largest == nullptr) return false;
  if (evidence.shown && evidence.shown->repeats.arguments_name_it)
    return 10 * evidence.shown->repeats.solved <=
           11 * evidence.shown->repeats.distinct;
  return largest->own.solved <= largest->subproblems ||
         largest->own.calls <= largest->memo_calls;
}

bool memory_grows(const Evidence& evidence) {
  return evidence.peaks.size() == 2 &&
         evidence.peaks[1].second > evidence.peaks[0].second + 2 * kMiB;
}

// Its time for each subproblem that exists is about the same at every size.
bool time_follows_subproblems(const Evidence& evidence) {
  constexpr Seconds kMeasurable{2e-4};
  std::vector<timing::Point> points;
  for (const Sample& sample : evidence.series) {
    if (const auto time = evidence.time_of(sample.input);
        time > kMeasurable && sample.subproblems > 0)
      points.push_back(
          {static_cast<double>(sample.subproblems), time->count()});
  }
  if (points.empty() || points.back().size < 8 * points.front().size)
    return false;
  const double change = points.back().cost / points.back().size /
                        (points.front().cost / points.front().size);
  return change > 0.05 && change < 5;
}

bool has_too_many_subproblems(const Evidence& evidence) {
  constexpr double kLog10OfTooMany = 8;
  std::vector<timing::Point> points;
  for (const Sample& sample : evidence.series)
    points.push_back({static_cast<double>(sample.input.size),
                      static_cast<double>(sample.subproblems)});
  const auto growth = timing::fit_growth(points);
  return growth &&
         growth->log10_cost(static_cast<double>(evidence.target.size)) >
             kLog10OfTooMany;
}

}  // namespace

std::string name_of(Cause cause) {
  constexpr std::array kNames{
      "repeats_work",   "costly_calls", "deep_recursion", "large_table",
      "too_many_steps", "none",         "unknown"};
  return kNames.at(static_cast<std::size_t>(cause));
}

bool shows_repeats(const Sample& sample) {
  // Equal results may be luck, so a memo must also need fewer calls.
  return (sample.subproblems > 0 &&
          sample.own.solved > most_a_memo_solves(sample)) ||
         (sample.repeats.are_many() && sample.own.calls > sample.memo_calls);
}

const Sample* largest_sample(const Evidence& evidence) {
  const Sample* largest = evidence.shown ? &*evidence.shown : nullptr;
  for (const Sample& sample : evidence.series) {
    if (!evidence.keeps_state && sample.memo_calls > 0 &&
        sample.subproblems > 0 &&
        (largest == nullptr || sample.own.calls > largest->own.calls))
      largest = &sample;
  }
  return largest;
}

Cause cause_of(const Evidence& evidence, Trouble trouble) {
  using enum Cause;
  if (trouble == Trouble::kNone) return kNone;
  if (any_sample(evidence, shows_repeats)) return kRepeatsWork;
  if (trouble == Trouble::kMemory && memory_grows(evidence)) return kLargeTable;
  if (trouble == Trouble::kMemory || !evidence.why_unprobed.empty())
    return kUnknown;
  if (evidence.function.name.empty())
    return trouble == Trouble::kTime && time_follows_subproblems(evidence)
               ? kTooManySteps
               : kUnknown;
  if (!rules_out_repeats(evidence)) return kUnknown;
  const Sample& largest = *largest_sample(evidence);
  if (trouble == Trouble::kStack)
    return largest.own.depth > 100 ? kDeepRecursion : kUnknown;
  if (has_too_many_subproblems(evidence)) return kTooManySteps;
  return largest.own.calls <= 4 * largest.memo_calls &&
                 20 * largest.own.calls >= largest.memo_calls
             ? kCostlyCalls
             : kUnknown;
}

}  // namespace memolab::cause
