#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/encoding.hpp"
#include "harness/languages/cpp/mask.hpp"
#include "harness/versus/maps.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::versus {
namespace {

// The header to add, and the user's lines as they would be.
Words changed_lines(const MapRace& result) {
  constexpr std::size_t kMostLines = 4;
  const catalog::Map& map = *result.maps[result.best.value()].map;
  std::string include;
  RE2::PartialMatch(map.source, "(#include <.*>)", &include);
  Words changed{include};
  const Words lines = lines_of(result.source.text),
              code = lines_of(languages::mask_non_code(result.source.text));
  for (std::size_t i = 0; i < lines.size() && changed.size() < kMostLines;
       ++i) {
    std::string line = trim(lines[i]);
    if (contains(code[i], "unordered_map") && !line.starts_with('#') &&
        RE2::GlobalReplace(&line, R"((std::)?\bunordered_map\b)",
                           catalog::heading_of(map.source).title) > 0)
      changed.push_back(
          fmt::format("{}  // {}", line,
                      result.source.place(static_cast<int>(i + 1),
                                          static_cast<int>(i + 1))));
  }
  return changed;
}

Words fault_notes(const MapRace& result) {
  std::map<std::pair<int, std::string>, Words> maps_by_fault;
  Words unchecked, notes;
  for (const OnMap& one : result.maps) {
    if (one.line > 0 || (!one.fault.empty() && !one.is_checked))
      maps_by_fault[{one.line, one.fault}].push_back(one.map->name);
    if (one.fault.empty() && !one.is_checked)
      unchecked.push_back(one.map->name);
  }
  for (const auto& [fault, maps] : maps_by_fault) {
    const auto& [line, cause] = fault;
    notes.push_back(
        fmt::format("On {}: {}{}.{}", in_words(maps), cause,
                    line > 0 ? ", at " + result.source.place(line, line) : "",
                    result.maps[0].fault.empty() && contains(cause, "use after")
                        ? " A reference into the map is held there across an "
                          "insertion, which moves a flat map's items. Work out "
                          "the value first, and store it afterwards."
                        : ""));
  }
  if (!unchecked.empty())
    notes.push_back("The sanitized build did not finish on " +
                    in_words(unchecked) +
                    ", so a stray reference may have gone unseen.");
  return notes;
}

std::string advice_text(const MapRace& result) {
  const std::vector<race::Lane>& lanes = result.race.lanes;
  if (!result.maps[0].fault.empty())
    return view::paragraph(
        "Mend that fault first: it is there with std::unordered_map too.");
  if (!result.best)
    return view::paragraph(
        "Keep std::unordered_map: no map that is safe here was shown to be "
        "faster.");
  const race::Lane& best = lanes[*result.best];
  Words close;
  for (std::size_t i = 1; i < lanes.size(); ++i) {
    if (&lanes[i] != &best && lanes[i].finished() &&
        relation_of(ratio_of(best, lanes[i])) != timing::Relation::kSlower)
      close.push_back(lanes[i].name);
  }
  std::string text = view::paragraph(fmt::format(
      "Use {}{}.{} Change these lines:", best.name,
      lanes[0].finished() ? ": it is " + relation_text(ratio_of(lanes[0], best))
                          : "",
      close.empty()
          ? ""
          : " It was not shown to beat " + in_words(close, "or") + "."));
  for (const std::string& line : changed_lines(result))
    text += "    " + printable(line) + "\n";
  if (RE2::PartialMatch(result.source.text, R"(struct\s+(std::)?hash\s*<)"))
    text += view::paragraph(
        "To keep your hash function, give std::hash<Key> as the third template "
        "argument.");
  if (result.maps[*result.best].map->paths.size() > 1)
    text += view::paragraph("It also needs its library, " +
                            result.maps[*result.best].map->library +
                            ", at link time.");
  return text;
}

}  // namespace

std::string as_text(const MapRace& result, bool colour) {
  view::Table table{
      heading(result.race),
      {"map", "verdict", "time", "peak heap", "allocations", "against std"},
      "llrrrl"};
  for (std::size_t i = 0; i < result.maps.size(); ++i) {
    const race::Lane& lane = result.race.lanes[i];
    const auto& counts = result.maps[i].counts;
    const race::Lane* base = result.race.base_of(lane);
    table.rows.push_back(
        {lane.name, name_of(lane.verdict.value()),
         lane.started ? time_text(lane) : "-",
         counts && lane.started ? format_bytes(counts->peak_bytes) : "-",
         counts && lane.started ? format_count(counts->allocations) : "-",
         base == result.race.lanes.data() ? relation_text(ratio_of(*base, lane))
                                          : lane.detail});
  }
  table.notes = fault_notes(result);
  for (const auto& [map, why] : result.left_out)
    table.notes.push_back(fmt::format("{} is left out: {}.", map, why));
  return view::as_text(table, colour) + "\n" + advice_text(result);
}

Json as_json(const MapRace& result) {
  Json json = as_json(result.race);
  for (std::size_t i = 0; i < result.maps.size(); ++i) {
    const OnMap& one = result.maps[i];
    json["results"][i].update(
        {{"allocations", one.counts ? Json(one.counts->allocations) : Json()},
         {"peak_heap_bytes",
          one.counts ? Json(one.counts->peak_bytes) : Json()},
         {"sanitized", one.is_checked},
         {"line",
          one.line > 0 ? Json(result.source.own_line(one.line)) : Json()}});
    if (!one.fault.empty()) json["results"][i]["detail"] = one.fault;
  }
  json.update({{"isolated", result.isolated},
               {"left_out", Json::array()},
               {"recommended", result.maps[result.best.value_or(0)].map->name},
               {"change", result.best ? changed_lines(result) : Words{}}});
  for (const auto& [map, why] : result.left_out)
    json["left_out"].push_back({{"map", map}, {"why", why}});
  return json;
}

}  // namespace memolab::versus
