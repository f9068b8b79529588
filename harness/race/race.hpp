// Solutions of a problem on one input, under a judge's limits.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/measure/replies.hpp"
#include "harness/process/verdict.hpp"
#include "harness/solutions/solution.hpp"
#include "harness/timing/estimate.hpp"
#include "harness/timing/interval.hpp"

namespace memolab::race {

struct Lane {
  std::string name;
  std::shared_ptr<const Solution> solution{};  // Null if it could not be built.
  bool is_guest = false;  // It is not one of the problem's own.
  bool started = false;
  std::optional<process::Verdict> verdict{};
  std::string detail{};
  std::optional<Value> answer{};
  Seconds time{};  // CPU time: the median or, if it was stopped, until then.
  timing::Samples samples{};
  Bytes peak = 0;  // Resident.
  bool near_limit = false;
  std::optional<timing::Estimate> estimate{};  // Of what a TLE needs.

  bool finished() const { return answer && verdict != process::Verdict::kWA; }
  Traits traits() const { return solution ? solution->traits : Traits{}; }
};

std::vector<Lane> lanes_of(const Solutions& solutions);

struct Race {
  const Problem* problem = nullptr;
  Input input;
  process::Limits limits;
  std::vector<Lane> lanes;
  std::vector<Traits> left_out{};  // The input is beyond their range.
  bool is_over = false;

  // If it finished: the nearest of ours before it that did too or, in a race of
  // guests alone, the first. Or else null.
  const Lane* base_of(const Lane& lane) const;
  bool has_wrong_answer() const;
  int name_width() const;
};

struct Rounds {
  // A slower lane keeps the time of its first run, which is too long to feel a
  // cold start.
  Seconds longest{0.25};
  Seconds budget{1.5};  // After it, no lane gets more than three rounds.
};

struct Options {
  bool estimate = true;
  Rounds rounds{};
  std::function<void(const Race&)> on_change = [](const Race& /*so_far*/) {};
};

// One lane at a time, so that none slows another. One with a verdict is not
// run.
Race race(const Problem& problem, const std::vector<Lane>& lanes,
          const Input& input, const process::Limits& limits,
          const Options& options);

// Times the lanes that finished in turns, until it is clear how each compares
// with the lane at `base`, or else with its own base.
void time_lanes(Race& race, const Rounds& rounds,
                std::optional<std::size_t> base = std::nullopt);

timing::Ratio ratio_of(const Lane& base, const Lane& lane);

std::string as_text(const Race& race, bool colour);
Json as_json(const Race& race);

std::string heading(const Race& race);
std::string conclusion(const Race& race);
std::string remark_on(const Lane& lane, const Race& race);
std::string time_text(const Lane& lane);  // "> 2.50 s" if it was stopped.

}  // namespace memolab::race
