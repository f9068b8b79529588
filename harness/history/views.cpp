#include "harness/history/views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::history {
namespace {

// At least 50% from bottom to top, so that noise doesn't look like a trend.
std::string sparkline(const std::vector<double>& seconds) {
  constexpr std::array kLevels{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  const std::ptrdiff_t count = std::ssize(seconds),
                       width = std::min<std::ptrdiff_t>(count, 16);
  std::vector<double> logs;
  for (std::ptrdiff_t i = 0; i < width; ++i) {
    logs.push_back(
        std::log(median({seconds.begin() + i * count / width,
                         seconds.begin() + (i + 1) * count / width})));
  }
  const auto [least, most] = std::minmax_element(logs.begin(), logs.end());
  const double range = std::max(*most - *least, std::log(1.5));
  std::string line;
  for (const double value : logs)
    line += kLevels.at(std::lround(7 * (value - *least) / range));
  return line;
}

std::string step_text(const Step& step) {
  return step.ratio > 1 ? format_ratio(step.ratio, step.error) + " slower"
                        : format_ratio(1 / step.ratio, step.error) + " faster";
}

// One series in full; of several, the latest runs and those that began a step.
view::Table series_table(const History& history, const Trend& trend) {
  constexpr std::size_t kLatestShown = 10;
  view::Table table{
      trend.name, {"commit", "measured", "time", "subject"}, "llrl"};
  for (std::size_t i = 0; i < trend.seconds.size(); ++i) {
    const auto step =
        std::find_if(trend.steps.begin(), trend.steps.end(),
                     [&](const Step& one) { return one.at == i; });
    const bool is_step = step != trend.steps.end();
    if (history.trends.size() > 1 && !is_step &&
        i + kLatestShown < trend.seconds.size())
      continue;
    const Record& record = history.records[trend.records[i]];
    table.rows.push_back(
        {record.commit.brief(), record.date.substr(0, 10),
         format_time(Seconds(trend.seconds[i])),
         (is_step ? step_text(*step) + ": " : "") + record.commit.subject});
  }
  if (table.rows.size() < trend.seconds.size())
    table.notes = {
        "A filter that matches only this one shows all of its runs."};
  return table;
}

std::string why_no_step(const History& history) {
  std::size_t longest = 0;
  std::vector<double> scatters;
  for (const Trend& trend : history.trends) {
    longest = std::max(longest, trend.seconds.size());
    if (trend.seconds.size() > 1) scatters.push_back(scatter_of(trend.seconds));
    if (!trend.unconfirmed) continue;
    return fmt::format(
        "No lasting step yet. {} is {} in its last {}, from {}; a step needs "
        "three.",
        trend.name, step_text(*trend.unconfirmed),
        count_of(trend.seconds.size() - trend.unconfirmed->at, "run"),
        history.records[trend.records[trend.unconfirmed->at]].commit.brief());
  }
  if (longest < 2 * kShortestLevel) {
    return fmt::format(
        "No lasting step. One needs three runs before it and three after, and "
        "the longest series has {}.",
        longest);
  }
  return fmt::format(
      "No lasting step: no change of {} or more lasts and stands clear of the "
      "scatter between runs, which is about {}.",
      format_percent(kSmallestStep), format_percent(median(scatters)));
}

}  // namespace

view::Table trends_table(const History& history) {
  view::Table table{
      fmt::format("{} on machine {}", count_of(history.records.size(), "run"),
                  history.machine),
      {"benchmark", "oldest to newest", "latest"},
      "llr"};
  for (const Trend& trend : history.trends) {
    if (!trend.is_headline) continue;
    const bool is_current = trend.records.back() + 1 == history.records.size();
    table.rows.push_back({trend.name, sparkline(trend.seconds),
                          (is_current ? "" : "* ") +
                              format_time(Seconds(trend.seconds.back()))});
    if (!is_current)
      table.notes = {
          "* The newest run has no time for it: it failed, was cut off, or was "
          "left out."};
  }
  if (table.rows.size() < history.trends.size()) {
    table.notes.push_back(fmt::format(
        "Steps are looked for in all {} benchmarks; --filter shows the others.",
        history.trends.size()));
  }
  return table;
}

view::Table steps_table(const History& history,
                        std::size_t most_at_one_commit) {
  std::map<std::size_t, std::vector<std::pair<const Trend*, Step>>> by_record;
  for (const Trend& trend : history.trends) {
    for (const Step& step : trend.steps)
      by_record[trend.records[step.at]].emplace_back(&trend, step);
  }
  view::Table table{
      "Lasting steps", {"began at", "benchmark", "change"}, "llr"};
  for (auto& [record, steps] : by_record) {
    const measure::Commit& commit = history.records[record].commit;
    std::stable_sort(steps.begin(), steps.end(), [](auto& one, auto& other) {
      return std::abs(std::log(one.second.ratio)) >
             std::abs(std::log(other.second.ratio));
    });
    for (std::size_t i = 0; i < std::min(steps.size(), most_at_one_commit);
         ++i) {
      table.rows.push_back(
          {commit.brief(), steps[i].first->name, step_text(steps[i].second)});
    }
    if (steps.size() > most_at_one_commit) {
      table.rows.push_back(
          {commit.brief(),
           fmt::format("and {} more", steps.size() - most_at_one_commit), ""});
    }
    table.notes.push_back(commit.brief() + ": " + commit.subject);
  }
  return table;
}

std::string as_text(const History& history, bool colour) {
  std::string text = view::as_text(trends_table(history), colour);
  if (history.records.empty()) {
    text = view::paragraph(
        "No run is recorded for machine " + history.machine +
        ". To add one: memolab bench && memolab history record");
  } else {
    for (const Trend& trend : history.trends) {
      if (history.is_filtered)
        text += "\n" + view::as_text(series_table(history, trend), colour);
    }
    const std::string steps = view::as_text(steps_table(history), colour);
    text +=
        "\n" + (steps.empty() ? view::paragraph(why_no_step(history)) : steps);
  }
  if (history.other_machines.empty()) return text;
  return text + view::paragraph("Also recorded, for --machine: " +
                                in_words(history.other_machines) + ".");
}

Json as_json(const History& history) {
  Json runs = Json::array();
  for (const Record& record : history.records) {
    runs.push_back({{"date", record.date},
                    {"label", record.label},
                    {"commit", or_null(record.commit.id)},
                    {"subject", record.commit.subject}});
  }
  Json results = Json::array();
  for (const Trend& trend : history.trends) {
    Json steps = Json::array();
    for (const Step& step : trend.steps) {
      const std::size_t run = trend.records[step.at];
      steps.push_back({{"run", run},
                       {"commit", runs[run]["commit"]},
                       {"ratio", step.ratio}});
    }
    results.push_back({{"name", trend.name},
                       {"runs", trend.records},
                       {"seconds", trend.seconds},
                       {"steps", steps}});
  }
  return {{"machine", history.machine},
          {"other_machines", history.other_machines},
          {"damaged", history.damaged},
          {"runs", runs},
          {"results", results}};
}

}  // namespace memolab::history
