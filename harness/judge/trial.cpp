#include "harness/judge/trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <set>

#include "harness/input/landmarks.hpp"
#include "harness/judge/sanitizer.hpp"

namespace memolab::judge {
namespace {

constexpr unsigned kSeed = 464292;

struct Syllabus {
  std::vector<Input> small;
  std::vector<Input> hard;
  std::vector<Input> sanitized;
  std::vector<Input> wide;
};

Syllabus can_i_win_syllabus() {
  Syllabus syllabus{every_total(1, 8),
                    {hard_input(20), {20, 158}, {20, 210}, {20, 300}},
                    {},
                    every_total(1, kLeetCodeN)};
  for (const Input input : every_total(1, 6)) {
    if (input.total < 24 || input.total == kLeetCodeTotal)
      syllabus.sanitized.push_back(input);
  }
  for (std::int64_t n = 7; n <= kLeetCodeN; ++n) {
    for (const std::int64_t total : {std::int64_t{0}, n + 1, 2 * n + 2})
      syllabus.sanitized.push_back({n, total});
  }
  syllabus.sanitized.insert(syllabus.sanitized.end(),
                            {{20, 79}, {20, 210}, {20, 300}, hard_input(20)});
  return syllabus;
}

Syllabus nim_syllabus() {
  // 100 comes before the large heaps so that exponential time is seen as TLE,
  // not hidden by the stack overflow that it would also meet.
  Syllabus syllabus{every_heap(1, 32),
                    {{100}, {1'000'000}, {kLeetCodeHeap}},
                    every_heap(1, 64),
                    {}};
  syllabus.sanitized.insert(
      syllabus.sanitized.end(),
      {{1000}, {65536}, {kLeetCodeHeap}, {kLeetCodeHeap - 3}});
  std::set<Input> wide;
  for (const Input input : every_heap(1, 2048)) wide.insert(input);
  std::mt19937 random(kSeed);
  for (std::int64_t power = 2048; power <= kLeetCodeHeap + 1; power *= 2) {
    for (const Input input :
         every_heap(power - 2, std::min(power + 2, kLeetCodeHeap)))
      wide.insert(input);
    for (int i = 0; i < 50; ++i)
      wide.insert(
          {power / 2 + static_cast<std::int64_t>(random()) % (power / 2)});
  }
  syllabus.wide.assign(wide.begin(), wide.end());
  return syllabus;
}

// State left between calls may show only when a small input follows a large.
std::vector<Input> shuffled_sample(std::vector<Input> inputs) {
  std::erase_if(inputs, [](Input input) { return input.total > 40; });
  std::shuffle(inputs.begin(), inputs.end(), std::mt19937(kSeed));
  return inputs;
}

std::vector<Input> below(std::vector<Input> inputs,
                         const std::optional<Miss>& miss) {
  std::erase_if(inputs,
                [&](Input input) { return miss && input >= miss->input; });
  return inputs;
}

// A heap takes nanoseconds or the sweep is hopeless; the last heap tells which.
bool is_worth_sweeping(Examiner& examiner, std::int64_t last) {
  const auto answer = examiner.measure({last});
  return !answer || answer->time < Seconds(1e-3);
}

std::optional<Miss> find_miss(Examiner& examiner, const Syllabus& syllabus,
                              bool quick, bool has_sanitizers,
                              std::vector<std::string>& notes) {
  const bool nim = examiner.game() == Game::kNim;
  const Seconds glance(quick ? 0.3 : 1);
  if (auto miss = examiner.ask({syllabus.small, glance})) return miss;
  if (auto miss = examiner.ask({shuffled_sample(syllabus.small), glance}))
    return miss;

  // A wrong answer here is held back while a smaller one is looked for.
  std::optional<Miss> found =
      examiner.ask({syllabus.hard, quick ? glance : process::kForever});
  if (found && !found->is_wrong_answer()) return found;

  std::optional<Miss> sanitized;
  if (has_sanitizers) {
    sanitized = examiner.ask({syllabus.sanitized, 2 * glance, true});
  } else {
    notes.emplace_back("No sanitizer pass: the compiler could not build one.");
  }
  if (sanitized && !sanitized->is_wrong_answer()) {
    if (is_sanitizer_report(sanitized->errors)) return sanitized;
    notes.push_back(fmt::format("The sanitizer pass stopped at {}: {}.",
                                as_typed(examiner.game(), sanitized->input),
                                sanitized->failure.cause));
    sanitized.reset();
  }

  const Seconds budget = quick ? Seconds(1)
                         : nim ? Seconds(10)
                               : process::kForever;
  if (auto miss = examiner.ask_all(below(syllabus.wide, found), budget))
    found = miss;
  if (nim && (found ? found->is_wrong_answer() : !quick)) {
    const std::int64_t last = found ? found->input.size - 1 : kLeetCodeHeap;
    if (last > 0 && is_worth_sweeping(examiner, last)) {
      if (auto miss = examiner.sweep_heaps(last, Seconds(quick ? 1 : 30)))
        found = miss;
    }
  }
  return found ? found : sanitized;
}

// The smallest input of LeetCode's that was not tried.
std::optional<Input> first_untried(const Examiner& examiner) {
  if (examiner.game() == Game::kNim) {
    Input heap{examiner.heaps_swept() + 1};
    while (examiner.has_tried(heap)) ++heap.size;
    return heap.size > kLeetCodeHeap ? std::nullopt : std::optional(heap);
  }
  for (const Input input : every_total(1, kLeetCodeN)) {
    if (!examiner.has_tried(input)) return input;
  }
  return std::nullopt;
}

}  // namespace

Trial hold_trial(Examiner& examiner, bool quick, bool has_sanitizers) {
  const bool nim = examiner.game() == Game::kNim;
  Trial trial;
  trial.miss = find_miss(examiner, nim ? nim_syllabus() : can_i_win_syllabus(),
                         quick, has_sanitizers, trial.notes);
  const std::optional<Input> gap = first_untried(examiner);
  trial.is_smallest = trial.miss && (!gap || *gap >= trial.miss->input);
  trial.exhaustive = !trial.miss && !gap;
  if (!trial.miss && gap) {
    trial.notes.push_back(fmt::format(
        "{} left out {} from {} up{}.", quick ? "--quick" : "The judge",
        nim ? "most heaps" : "most inputs", describe(examiner.game(), *gap),
        quick ? "" : ": trying them all would take too long"));
  }
  return trial;
}

}  // namespace memolab::judge
