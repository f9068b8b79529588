#include "harness/base/text.hpp"
#include "harness/history/views.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/sections.hpp"

namespace memolab::report {

void add_history(const history::History& history, Json& blocks) {
  if (history.records.size() < 2) return;
  Json charts = Json::array();
  for (const Problem& problem : catalog::problems()) {
    pages::Lines lines{problem.title, pages::Quantity::kTime,
                       "run, in the order of the commits"};
    for (const history::Trend& trend : history.trends) {
      const std::vector<std::string> parts = split(trend.name, '/');
      if (!trend.is_headline || parts.size() < 3 || parts[0] != problem.name)
        continue;
      pages::Series line{trend.name.substr(parts[0].size() + 1),
                         pages::colour_of(problem, parts[1]),
                         {}};
      for (std::size_t i = 0; i < trend.seconds.size(); ++i) {
        const measure::Commit& commit =
            history.records[trend.records[i]].commit;
        line.points.push_back({static_cast<double>(trend.records[i] + 1),
                               trend.seconds[i],
                               format_time(Seconds(trend.seconds[i])) + " at " +
                                   commit.brief() + " " + commit.subject});
      }
      for (const history::Step& step : trend.steps)
        line.points[step.at].marked = true;
      lines.series.push_back(line);
    }
    if (!lines.series.empty()) charts.push_back(line_chart(lines));
  }
  const view::Table steps = steps_table(history),
                    all = steps_table(history, SIZE_MAX);
  Json block{
      {"text", count_of(history.records.size(), "run") +
                   " on this run's machine. " +
                   (steps.rows.empty()
                        ? "No lasting step shows in them."
                        : "A larger point is where a lasting step began.")},
      {"charts", charts},
      {"behind", table_json(trends_table(history))}};
  if (!steps.rows.empty()) block["table"] = table_json(steps);
  if (all.rows != steps.rows) block["whole"] = table_json(all);
  blocks.push_back(block);
}

}  // namespace memolab::report
