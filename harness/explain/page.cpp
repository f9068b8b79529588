#include "harness/pages/page.hpp"
#include <fmt/format.h>
#include "generated/web_explain.hpp"
#include "harness/explain/explain.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::explain {
namespace {

constexpr int kOwnColour = 7;  // The palette's ink.

// The largest figure at each size.
pages::Series series_of(std::string label, int colour, pages::Quantity quantity,
                        const Inputs& inputs,
                        const std::vector<double>& figures) {
  std::map<std::int64_t, double> most;
  for (std::size_t i = 0; i < figures.size(); ++i)
    most[inputs[i].size] = std::max(most[inputs[i].size], figures[i]);
  pages::Series series{std::move(label), colour, {}};
  for (const auto& [size, figure] : most) {
    if (figure > 0)
      series.points.push_back(
          {static_cast<double>(size), figure,
           format_quantity(quantity, figure) + " at " + format_count(size)});
  }
  return series;
}

// Calls if it recurs, then time and memory; beside our variants', if there are
// any.
Json growth_charts(const Explanation& one) {
  using pages::Quantity;
  const cause::Evidence& evidence = one.evidence;
  if (evidence.times.size() < 2) return Json::array();
  const Problem& problem = *one.about.problem;
  const Inputs timed(evidence.timed.begin(),
                     evidence.timed.begin() + std::ssize(evidence.times));
  Inputs counted;
  for (const cause::Sample& sample : evidence.series)
    counted.push_back(sample.input);
  const auto chart = [&](const char* title, Quantity quantity) {
    return pages::Lines{title, quantity,
                        split(evidence.growth.size, ',').front(),
                        timed.back().size > 100 * timed.front().size};
  };
  pages::Lines calls = chart("Calls", Quantity::kCount),
               times = chart("Time", Quantity::kTime),
               memory = chart("Memory", Quantity::kBytes);
  const auto add = [&](pages::Lines& lines, const std::string& label,
                       int colour, const auto& items, const auto& figure_of) {
    std::vector<double> figures;
    figures.reserve(items.size());
    for (const auto& item : items)
      figures.push_back(static_cast<double>(figure_of(item)));
    lines.series.push_back(series_of(label, colour, lines.quantity,
                                     &lines == &times ? timed : counted,
                                     figures));
  };
  const auto seconds = [](const measure::TimedAnswer& answer) {
    return answer.time.count();
  };
  add(times, "this solution (" + one.about.language + ")", kOwnColour,
      evidence.times, seconds);
  add(calls, "this solution", kOwnColour, evidence.series,
      [](auto& sample) { return sample.own.calls; });
  add(memory, "this solution", kOwnColour, evidence.series,
      [](auto& sample) { return sample.profile.counts.peak_bytes; });
  for (const std::string_view role : {"naive", "memo", "table"}) {
    const auto step = solutions::in_role(problem, role);
    if (step == nullptr) continue;
    const std::string& name = step->traits.name;
    const auto briefly = [](const Inputs& inputs) {
      return measure::Questions{inputs, process::judge_limits(Seconds(0.1)),
                                Seconds(0.05)};
    };
    add(times, fmt::format("{} ({})", name, step->traits.language),
        pages::colour_of(problem, name),
        solutions::ask(*step, briefly(timed)).values, seconds);
    if (role != "table")
      add(calls, name, pages::colour_of(problem, name),
          solutions::count(*step, briefly(counted)).values,
          [](auto& profile) { return profile.counts.calls; });
  }
  Json charts = Json::array();
  if (!evidence.function.name.empty()) charts.push_back(line_chart(calls));
  charts.push_back(
      line_chart(one.cause == cause::Cause::kLargeTable ? memory : times));
  if (evidence.function.name.empty() && memory.series[0].points.size() > 1)
    charts.push_back(
        line_chart(one.cause == cause::Cause::kLargeTable ? times : memory));
  return charts;
}

// The second is the same tree, with each repeat answered by the trial memo.
Json trees_json(const Explanation& one) {
  if (one.tree.empty()) return {};
  const cause::Sample& drawn = *one.drawn;
  Json trees{
      {"label", with_names(*one.about.problem, drawn.input)},
      {"own", {{"nodes", tree_json(one.tree)}, {"calls", drawn.own.calls}}}};
  if (!one.evidence.memo || drawn.profile.calls.size() < drawn.own.calls)
    return trees;
  trace::Tree kept = with_a_memo(
      trace::tree_by_arguments(drawn.profile, drawn.own.line, drawn.own.calls));
  const std::size_t calls = kept.size();
  kept.resize(std::min(calls, one.tree.size()));
  trees["memo"] = {{"nodes", tree_json(kept)}, {"calls", calls}};
  return trees;
}

}  // namespace

std::string as_html(const Result& result) {
  Json all = Json::array();
  for (const Explanation& one : result.explanations) {
    Words trials;
    for (const Trial& trial : one.trials)
      trials.push_back(trial_sentence(*one.about.problem, trial));
    all.push_back({{"title", title_of(one, result)},
                   {"trials", trials},
                   {"sentences", one.sentences},
                   {"advice", one.advice},
                   {"notes", notes_of(one)},
                   {"printed", one.trials.empty() ? "" : one.trials[0].printed},
                   {"next", one.about.language == "C++" ? one.next : ""},
                   {"source", one.source.text},
                   {"line", one.about.line > 0 ? one.about.line
                                               : one.evidence.function.line},
                   {"trees", trees_json(one)},
                   {"charts", growth_charts(one)}});
  }
  return pages::html_of(
      {"Why it is slow",
       std::string(generated::web_explain::kStyle),
       generated::web_explain::kScript,
       {{"explanations", all}, {"variants", pages::variants_json()}}});
}

}  // namespace memolab::explain
