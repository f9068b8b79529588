#include <fmt/format.h>

#include <cmath>

#include "harness/base/text.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/race/race.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::race {

std::string heading(const Race& race) {
  return fmt::format("{}, {}. Limits: {}, {}", race.problem->title,
                     describe(*race.problem, race.input),
                     format_time(race.limits.cpu),
                     format_bytes(race.limits.memory));
}

std::string conclusion(const Race& race) {
  std::string text = "No variant answered within the limits.";
  for (const Lane& lane : race.lanes) {
    if (lane.verdict == process::Verdict::kAC)
      text = capitalised(answer_text(*race.problem, lane.answer.value())) + ".";
  }
  for (const Lane& lane : race.lanes) {
    if (const std::string language = lane.traits().language;
        !language.empty() && language != "C++")
      text += fmt::format(" {} is {}, and has the same limits as our C++.",
                          lane.name, language);
  }
  for (const Traits& traits : race.left_out) {
    text += fmt::format(" {} is left out: it takes {} up to {}.", traits.name,
                        race.problem->details.size_name,
                        format_count(traits.largest));
  }
  return text;
}

std::string time_text(const Lane& lane) {
  const bool stopped = lane.verdict == process::Verdict::kTLE && !lane.answer;
  return (stopped ? "> " : "") + format_time(lane.time);
}

std::string as_text(const Race& race, bool colour) {
  view::Table table{heading(race),
                    {"variant", "verdict", "time", "memory", "detail"},
                    "llrrl"};
  std::string map;
  for (const Lane& lane : race.lanes) {
    table.rows.push_back({lane.name, name_of(lane.verdict.value()),
                          lane.started ? time_text(lane) : "-",
                          lane.peak == 0 ? "-" : format_bytes(lane.peak),
                          lane.detail});
    if (!lane.traits().map.empty()) map = lane.traits().map;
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
        {{"variant", lane.name},
         {"is_solution", !lane.solution || !lane.traits().language.empty()},
         {"language", or_null(lane.traits().language)},
         {"map", or_null(lane.traits().map)},
         {"verdict", name_of(lane.verdict.value())},
         {"detail", lane.detail},
         {"answer", as_json(lane.answer)},
         {"seconds", lane.time.count()},
         {"peak_bytes", lane.peak},
         {"near_limit", lane.near_limit},
         {"estimated_seconds",
          representable ? Json(std::pow(10, *lane.log10_estimate)) : Json()}});
  }
  return {{"game", race.problem->name},
          {"input", as_json(race.input)},
          {"time_limit_seconds", race.limits.cpu.count()},
          {"memory_limit_bytes", race.limits.memory},
          {"results", results}};
}

}  // namespace memolab::race
