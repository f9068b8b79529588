#include "harness/history/trends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <unordered_map>

#include "harness/base/error.hpp"
#include "harness/base/parallel.hpp"
#include "harness/base/regex.hpp"
#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/input/landmarks.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::history {
namespace {

std::set<std::string> headline_names() {
  std::set<std::string> names;
  for (const Game game : kGames) {
    const bench::Workload standard{game, standard_input(game)};
    for (const catalog::Solver& solver : catalog::ladder(game))
      names.insert(solver.id() + "/" + standard.name());
  }
  return names;
}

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
  return step.ratio > 1 ? format_ratio(step.ratio) + " slower"
                        : format_ratio(1 / step.ratio) + " faster";
}

}  // namespace

History history_of(const Records& records, const std::string& machine,
                   const std::string& filter) {
  History history{machine, {}, {}, {}, records.damaged};
  std::set<std::string> others;
  std::unordered_map<std::string_view, std::size_t> places;
  for (const Record& record : records.readable) {
    if (record.machine.id != machine) {
      others.insert(record.machine.id);
      continue;
    }
    for (const auto& [name, seconds] : record.seconds) {
      const auto [place, is_new] =
          places.try_emplace(name, history.trends.size());
      if (is_new) history.trends.push_back({name});
      history.trends[place->second].records.push_back(history.records.size());
      history.trends[place->second].seconds.push_back(seconds);
    }
    history.records.push_back({record.date,
                               record.label,
                               record.commit,
                               record.machine,
                               record.toolchain,
                               {}});
  }
  history.other_machines.assign(others.begin(), others.end());

  const Regex wanted(filter);
  std::erase_if(history.trends, [&](const Trend& trend) {
    return !wanted.matches(trend.name);
  });
  if (history.trends.empty() && !places.empty())
    throw BadInput("the filter '" + filter + "' matches no benchmark");
  const std::set<std::string> headlines = headline_names();
  const bool show_all =
      !filter.empty() || history.trends.size() <= headlines.size();
  parallel_for(history.trends.size(), [&](std::size_t i) {
    Trend& trend = history.trends[i];
    trend.steps = find_steps(trend.seconds);
    trend.is_headline = show_all || headlines.contains(trend.name);
  });
  return history;
}

view::Table trends_table(const History& history) {
  view::Table table{
      fmt::format("{} on machine {}", count_of(history.records.size(), "run"),
                  history.machine),
      {"benchmark", "oldest to newest", "latest"},
      "llr"};
  for (const Trend& trend : history.trends) {
    if (!trend.is_headline) continue;
    table.rows.push_back({trend.name, sparkline(trend.seconds),
                          format_time(Seconds(trend.seconds.back()))});
  }
  if (table.rows.size() < history.trends.size()) {
    table.notes.push_back(fmt::format(
        "Steps are looked for in all {} benchmarks; --filter shows the others.",
        history.trends.size()));
  }
  return table;
}

view::Table steps_table(const History& history) {
  constexpr std::size_t kMostAtOneCommit = 5;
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
    for (std::size_t i = 0; i < std::min(steps.size(), kMostAtOneCommit); ++i) {
      table.rows.push_back(
          {commit.brief(), steps[i].first->name, step_text(steps[i].second)});
    }
    if (steps.size() > kMostAtOneCommit) {
      table.rows.push_back(
          {commit.brief(),
           fmt::format("and {} more", steps.size() - kMostAtOneCommit), ""});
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
    const std::string steps = view::as_text(steps_table(history), colour);
    text += "\n" + (steps.empty() ? "No lasting step. One needs three runs "
                                    "before it and three after.\n"
                                  : steps);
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
