// A race of the user's own solutions: do they agree, which is faster, and how
// does each grow?
#pragma once

#include "harness/cause/evidence.hpp"
#include "harness/race/race.hpp"
#include "harness/versus/stress.hpp"

namespace memolab::versus {

struct Curve {
  cause::Growth growth{};
  std::vector<timing::Point> seconds{};  // All curves are on the same inputs.
};

// From `size` on, the lane `ahead` is faster than the lane `behind`.
struct Overtaking {
  std::size_t ahead = 0, behind = 0;
  double before = 0, size = 0;  // At `before` it was still slower.
};

struct Contest {
  std::shared_ptr<const Problem> inferred{};
  Stress agreement{};
  race::Race race{};
  std::vector<Curve> curves{};  // One for each lane.
  std::vector<Overtaking> overtakings{};
  bool isolated = true;

  bool answers_differ() const;  // On the race's input.
  bool has_fault() const;
};

// The largest that the user gave, or else the problem's own choice. Failing
// that, the largest of that shape within the limits, or the largest example.
Input input_to_time(const Problem& problem, const Inputs& given,
                    std::size_t shape = 0);

// The most that any of the solutions is allowed.
process::Limits shared_limits(const own::Task& task,
                              const languages::Settings& settings);

// In turns, however slow the lanes are.
race::Race race_of(const std::vector<race::Lane>& lanes, const Problem& problem,
                   const Input& input, const process::Limits& limits);

std::vector<Overtaking> overtakings_in(const std::vector<Curve>& curves);

Contest contest(const own::Task& task, const Inputs& given,
                const StressOptions& options, const Progress& progress);

std::string as_text(const Contest& contest, bool colour);
std::string as_html(const Contest& contest);
Json as_json(const Contest& contest);

}  // namespace memolab::versus
