#include <fmt/format.h>

#include <cmath>

#include "harness/race/race.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::race {

std::string heading(const Race& race) {
  return fmt::format("{}, {}. Limits: {}, {}", title_of(race.game),
                     describe(race.game, race.input),
                     format_time(race.limits.cpu),
                     format_bytes(race.limits.memory));
}

std::string conclusion(const Race& race) {
  for (const Lane& lane : race.lanes) {
    if (lane.verdict == process::Verdict::kAC) {
      return lane.first_player_wins == true ? "The first player wins."
                                            : "The first player loses.";
    }
  }
  return "No variant answered within the limits.";
}

std::string time_text(const Lane& lane) {
  const bool stopped =
      lane.verdict == process::Verdict::kTLE && !lane.first_player_wins;
  return (stopped ? "> " : "") + format_time(lane.time);
}

std::string as_text(const Race& race, bool colour) {
  view::Table table{heading(race),
                    {"variant", "verdict", "time", "memory", "detail"},
                    "llrrl"};
  std::string map;
  for (const Lane& lane : race.lanes) {
    table.rows.push_back({lane.solver.variant->name,
                          name_of(lane.verdict.value()), time_text(lane),
                          lane.peak == 0 ? "-" : format_bytes(lane.peak),
                          lane.detail});
    if (!lane.solver.map.empty()) map = lane.solver.map;
  }
  table.notes = {
      conclusion(race) +
      (map.empty() ? "" : " Hashed variants used the map " + map + ".")};
  return view::as_text(table, colour);
}

Json as_json(const Race& race) {
  Json results = Json::array();
  for (const Lane& lane : race.lanes) {
    const bool representable =
        lane.log10_estimate && *lane.log10_estimate < 300;
    results.push_back(
        {{"variant", lane.solver.variant->name},
         {"map", or_null(lane.solver.map)},
         {"verdict", name_of(lane.verdict.value())},
         {"detail", lane.detail},
         {"first_player_wins", or_null(lane.first_player_wins)},
         {"seconds", lane.time.count()},
         {"peak_bytes", lane.peak},
         {"near_limit", lane.near_limit},
         {"estimated_seconds",
          representable ? Json(std::pow(10, *lane.log10_estimate)) : Json()}});
  }
  return {{"game", name_of(race.game)},
          {"input", numbers_of(race.game, race.input)},
          {"time_limit_seconds", race.limits.cpu.count()},
          {"memory_limit_bytes", race.limits.memory},
          {"results", results}};
}

}  // namespace memolab::race
