// Which hash map suits the user's own C++ solution?
#pragma once

#include "harness/race/race.hpp"
#include "harness/versus/stress.hpp"

namespace memolab::versus {

struct OnMap {
  const catalog::Map* map = nullptr;
  std::optional<measure::Counts>
      counts{};         // Its allocations and its heap's peak.
  std::string fault{};  // That it has only on this map.
  int line = 0;
  bool is_checked = false;  // The sanitized build finished the input.
};

struct MapRace {
  std::shared_ptr<const Problem> inferred{};
  Source source{};
  race::Race race{};
  std::vector<OnMap> maps{};  // One for each lane; the first is the usual map.
  std::vector<std::pair<std::string, std::string>>
      left_out{};                     // With the reason.
  std::optional<std::size_t> best{};  // Sound, and shown to beat the usual one.
  bool isolated = true;
};

// Throws BadInput unless the task is one solution that uses std::unordered_map.
MapRace race_on_maps(const own::Task& task, const Inputs& given,
                     const languages::Settings& settings,
                     const Progress& progress);

std::string as_text(const MapRace& result, bool colour);
Json as_json(const MapRace& result);

}  // namespace memolab::versus
