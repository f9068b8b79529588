// Solutions of a problem on one input, under a judge's limits.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/measure/workers.hpp"
#include "harness/process/verdict.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::race {

struct Lane {
  std::string name;
  std::shared_ptr<const Solution> solution{};  // Null if it could not be built.
  bool started = false;
  std::optional<process::Verdict> verdict{};
  std::string detail{};
  std::optional<Value> answer{};
  Seconds time{};  // CPU time; if it was stopped, until then.
  std::vector<double>
      samples{};   // The seconds of each run; it shows the median.
  Bytes peak = 0;  // Resident.
  bool near_limit = false;
  std::optional<double> log10_estimate{};  // Of the seconds that a TLE needs.

  Traits traits() const { return solution ? solution->traits : Traits{}; }
};

std::vector<Lane> lanes_of(const Solutions& solutions);

struct Race {
  const Problem* problem = nullptr;
  Input input;
  process::Limits limits;
  std::vector<Lane> lanes;
  std::vector<Traits> left_out{};  // The input is beyond their range.

  bool has_wrong_answer() const;
  int name_width() const;
};

struct Options {
  bool estimate = true;
  bool repeat = false;  // Up to five runs a lane, unless one settles it.
  std::function<void(const Race&)> on_change = [](const Race& /*so_far*/) {};
};

// One lane at a time, so that none slows another. One with a verdict is not
// run.
Race race(const Problem& problem, const std::vector<Lane>& lanes,
          const Input& input, const process::Limits& limits,
          const Options& options);

// Whether two lanes' samples are too close to say which is the faster.
bool is_tie(const std::vector<double>& one, const std::vector<double>& other);

std::string as_text(const Race& race, bool colour);
Json as_json(const Race& race);

std::string heading(const Race& race);
std::string conclusion(const Race& race);
std::string time_text(const Lane& lane);  // "> 2.50 s" if it was stopped.

}  // namespace memolab::race
