#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generated/web_versus.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page.hpp"
#include "harness/timing/stopwatch.hpp"
#include "harness/versus/contest.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::versus {
namespace {

std::string size_text(const Contest& contest) {
  for (const Curve& curve : contest.curves) {
    if (!curve.growth.size.empty()) return curve.growth.size;
  }
  return "n";
}

std::string agreement_text(const Contest& contest) {
  const Stress& agreement = contest.agreement;
  if (agreement.difference) return difference_text(agreement);
  if (agreement.tallies.size() < 2) return "";
  return view::paragraph(
      agreement.inputs == 0
          ? "Their answers could not be compared."
          : fmt::format("They agree on {}, of sizes {} to {}.",
                        count_of(agreement.inputs, "input"),
                        format_count(agreement.smallest),
                        format_count(agreement.largest)));
}

view::Table lanes_table(const Contest& contest) {
  const race::Race& race = contest.race;
  view::Table table{heading(race),
                    {"file", "verdict", "time", "memory", "growth", "detail"},
                    "llrrll"};
  std::set<std::string> languages;
  bool is_too_quick = false;
  for (std::size_t i = 0; i < race.lanes.size(); ++i) {
    const race::Lane& lane = race.lanes[i];
    table.rows.push_back(
        {lane.name, name_of(lane.verdict.value()),
         lane.started ? time_text(lane) : "-",
         lane.finished() ? format_bytes(lane.peak) : "-",
         lane.solution ? name_of(contest.curves[i].growth.time) : "-",
         remark_on(lane, race)});
    if (lane.solution) languages.insert(lane.traits().language);
    is_too_quick |= lane.finished() && lane.time < timing::kTooQuick;
  }
  const auto note = [&](bool applies, const std::string& text) {
    if (applies) table.notes.push_back(text);
  };
  for (const race::Lane& lane : race.lanes) {
    note(lane.answer && contest.answers_differ(),
         lane.answer ? fmt::format("Here {} says that {}.", lane.name,
                                   answer_text(*race.problem, *lane.answer))
                     : "");
  }
  for (const Overtaking& overtaking : contest.overtakings) {
    note(true, fmt::format(
                   "{} overtakes {} between n = {} and {}.",
                   race.lanes[overtaking.ahead].name,
                   race.lanes[overtaking.behind].name,
                   format_count(static_cast<std::uint64_t>(overtaking.before)),
                   format_count(static_cast<std::uint64_t>(overtaking.size))));
  }
  note(size_text(contest) != "n",
       "In the growth, n is " + size_text(contest) + ".");
  note(is_too_quick,
       "A time of a few µs is mostly the clock. Give a larger input, or the "
       "problem's page with --statement in its place.");
  note(languages.size() > 1,
       "The languages differ, so the times compare more than the methods. In "
       "Python and Java, memory leaves out the runtime's own.");
  for (const std::string& text :
       race.problem->inferred ? inferred::notes_on(*race.problem->inferred)
                              : Words{})
    note(true, text);
  return table;
}

Json curves_chart(const Contest& contest) {
  constexpr int kColours = 7;
  pages::Lines lines{"Time", pages::Quantity::kTime,
                     split(size_text(contest), ',').front(), true};
  for (std::size_t i = 0; i < contest.curves.size(); ++i) {
    pages::Series series{
        contest.race.lanes[i].name, static_cast<int>(i) % kColours, {}};
    for (const auto& [size, seconds] : contest.curves[i].seconds) {
      const bool overtakes =
          std::any_of(contest.overtakings.begin(), contest.overtakings.end(),
                      [&, size = size](auto& one) {
                        return one.ahead == i && one.size == size;
                      });
      if (seconds > 0)
        series.points.push_back(
            {size, seconds,
             fmt::format("{} at {}", format_time(Seconds(seconds)),
                         format_count(static_cast<std::uint64_t>(size))),
             overtakes});
    }
    if (!series.points.empty()) lines.series.push_back(series);
  }
  return lines.series.empty() ? Json() : line_chart(lines);
}

}  // namespace

std::string as_text(const Contest& contest, bool colour) {
  const std::string agreement = agreement_text(contest);
  return agreement + (agreement.empty() ? "" : "\n") +
         view::as_text(lanes_table(contest), colour);
}

std::string as_html(const Contest& contest) {
  const view::Table table = lanes_table(contest);
  return pages::html_of({"A race",
                         std::string(generated::web_versus::kStyle),
                         generated::web_versus::kScript,
                         {{"agreement", agreement_text(contest)},
                          {"differs", contest.agreement.difference.has_value()},
                          {"title", table.title},
                          {"header", table.header},
                          {"rows", table.rows},
                          {"notes", table.notes},
                          {"chart", curves_chart(contest)}}});
}

Json as_json(const Contest& contest) {
  Json json = as_json(contest.race);
  const Json agreement = as_json(contest.agreement);
  json.update({{"isolated", contest.isolated},
               {"agree", agreement["agree"]},
               {"disagreements", agreement["disagreements"]},
               {"overtakings", Json::array()}});
  for (std::size_t i = 0; i < contest.curves.size(); ++i) {
    json["results"][i]["file"] = contest.race.lanes[i].name;
    json["results"][i]["growth"] = as_json(contest.curves[i].growth);
  }
  for (const Overtaking& one : contest.overtakings) {
    json["overtakings"].push_back(
        {{"ahead", contest.race.lanes[one.ahead].name},
         {"behind", contest.race.lanes[one.behind].name},
         {"between", {one.before, one.size}}});
  }
  return json;
}

}  // namespace memolab::versus
