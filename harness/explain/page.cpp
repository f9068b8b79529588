#include "harness/pages/page.hpp"
#include <fmt/format.h>
#include "generated/web_explain.hpp"
#include "harness/explain/explain.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/trace/trace.hpp"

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

// Calls if it recurs, and time in any case, beside our variants'.
Json growth_charts(const Explanation& one) {
  using pages::Quantity;
  const cause::Evidence& evidence = one.evidence;
  if (evidence.times.size() < 2) return Json::array();
  const Problem& problem = *one.about.problem;
  const Inputs inputs(evidence.timed.begin(),
                      evidence.timed.begin() + std::ssize(evidence.times));
  const bool is_wide = inputs.back().size > 100 * inputs.front().size;
  pages::Lines calls{"Calls", Quantity::kCount, problem.details.size_name,
                     is_wide};
  pages::Lines times{"Time", Quantity::kTime, problem.details.size_name,
                     is_wide};
  const auto add = [&](pages::Lines& lines, const std::string& label,
                       int colour, const auto& items, const auto& figure_of) {
    std::vector<double> figures;
    figures.reserve(items.size());
    for (const auto& item : items)
      figures.push_back(static_cast<double>(figure_of(item)));
    lines.series.push_back(
        series_of(label, colour, lines.quantity, evidence.timed, figures));
  };
  const auto seconds = [](const measure::TimedAnswer& answer) {
    return answer.time.count();
  };
  add(times, "this solution (" + one.about.language + ")", kOwnColour,
      evidence.times, seconds);
  add(calls, "this solution", kOwnColour, evidence.series,
      [](auto& sample) { return sample.own.calls; });
  for (const std::string_view role : {"naive", "memo", "table"}) {
    const auto step = solutions::in_role(problem, role);
    if (step == nullptr) continue;
    const std::string& name = step->traits.name;
    const measure::Questions questions{
        inputs, process::judge_limits(Seconds(0.1)), Seconds(0.05)};
    add(times, fmt::format("{} ({})", name, step->traits.language),
        pages::colour_of(problem, name),
        solutions::ask(*step, questions).values, seconds);
    if (role != "table")
      add(calls, name, pages::colour_of(problem, name),
          solutions::count(*step, questions).values,
          [](auto& counted) { return counted.counts.calls; });
  }
  if (evidence.function.name.empty()) return Json::array({line_chart(times)});
  return Json::array({line_chart(calls), line_chart(times)});
}

Json trees_json(const Explanation& one) {
  const auto memo = one.tree.empty()
                        ? nullptr
                        : solutions::in_role(*one.about.problem, "memo");
  if (!memo) return {};
  const Input& input = one.drawn->input;
  Json ours;
  try {
    ours = as_json(trace::trace(
        *memo, input, std::max(std::ssize(one.tree), trace::kDefaultSteps),
        process::judge_limits()));
  } catch (const Error&) {
    return {};  // Its input may be more than our memo can take.
  }
  return {{"label", describe(*one.about.problem, input)},
          {"own",
           {{"nodes", tree_json(one.tree)}, {"calls", one.drawn->own.calls}}},
          {"memo", ours}};
}

}  // namespace

std::string as_html(const Result& result) {
  Json all = Json::array();
  for (const Explanation& one : result.explanations) {
    all.push_back({{"title", title_of(one, result)},
                   {"sentences", one.sentences},
                   {"trial", one.trial ? trial_sentence(one) : ""},
                   {"printed", one.trial ? one.trial->printed : ""},
                   {"next", one.next},
                   {"source", one.source.text},
                   {"line", one.evidence.function.line},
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
