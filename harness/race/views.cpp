#include <fmt/format.h>

#include <cmath>

#include "harness/base/text.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/race/race.hpp"
#include "harness/solutions/variant.hpp"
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
  if (std::any_of(race.lanes.begin(), race.lanes.end(),
                  [&](const Lane& lane) { return race.base_of(lane); }))
    text +=
        " Each is compared with the nearest variant above it that finished.";
  const std::string usual =
      race.lanes.empty() ? "" : race.lanes.front().traits().language;
  for (const Lane& lane : race.lanes) {
    if (lane.solution && lane.traits().language != usual)
      text += fmt::format(
          " {} is {}, and has the same limits as our {}. If it finishes, its "
          "memory leaves out its runtime's own.",
          lane.name, lane.traits().language, usual);
  }
  for (const Traits& traits : race.left_out) {
    text += fmt::format(" {} is left out: it takes {} up to {}.", traits.name,
                        race.problem->details.size_name,
                        format_count(traits.largest));
  }
  return text;
}

std::string remark_on(const Lane& lane, const Race& race) {
  const Lane* base = race.base_of(lane);
  if (!lane.detail.empty() || base == nullptr) return lane.detail;
  return relation_text(ratio_of(*base, lane)) +
         (lane.is_guest ? ", against " + base->name : "");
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
    table.rows.push_back(
        {lane.name, name_of(lane.verdict.value()),
         lane.started ? time_text(lane) : "-",
         lane.peak == 0 && !lane.finished() ? "-" : format_bytes(lane.peak),
         remark_on(lane, race)});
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
    const auto seconds = [](double log10_seconds) {
      const double value = std::pow(10, log10_seconds);
      return std::isinf(value) ? Json() : Json(value);
    };
    const auto& estimate = lane.estimate;
    const Lane* base = race.base_of(lane);
    results.push_back(
        {{"variant", lane.name},
         {"is_solution", lane.is_guest},
         {"language", lane.solution ? Json(lane.traits().language) : Json()},
         {"map", or_null(lane.traits().map)},
         {"verdict", name_of(lane.verdict.value())},
         {"detail", lane.detail},
         {"answer", as_json(lane.answer)},
         {"seconds", lane.time.count()},
         {"peak_bytes", lane.peak},
         {"near_limit", lane.near_limit},
         {"estimated_seconds", estimate ? seconds(estimate->middle()) : Json()},
         {"estimated_range", estimate ? Json::array({seconds(estimate->low),
                                                     seconds(estimate->high)})
                                      : Json()},
         {"against", base != nullptr
                         ? against_json(base->name, ratio_of(*base, lane))
                         : Json()}});
  }
  return {
      {"game", race.problem->is_guessed() ? Json() : Json(race.problem->name)},
      {"input", as_json(race.input)},
      {"time_limit_seconds", race.limits.cpu.count()},
      {"memory_limit_bytes", race.limits.memory},
      {"results", results}};
}

}  // namespace memolab::race
