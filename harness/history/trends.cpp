#include "harness/history/trends.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "harness/base/error.hpp"
#include "harness/base/filter.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/process/parallel.hpp"

namespace memolab::history {
namespace {

std::set<std::string> headline_names() {
  std::set<std::string> names;
  for (const Problem& problem : catalog::problems()) {
    const bench::Workload standard{
        &problem, input_of_size(problem, sizes_of(problem).standard)};
    for (const catalog::Solver& solver : catalog::steps_of(problem))
      names.insert(solver.id() + "/" + standard.name());
  }
  return names;
}

}  // namespace

History history_of(const Records& records, const std::string& machine,
                   const std::string& filter) {
  History history{machine, {}, {}, {}, records.damaged, !filter.empty()};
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

  const Filter wanted(filter);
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
    trend.unconfirmed = unconfirmed_step(trend.seconds);
    trend.is_headline = show_all || headlines.contains(trend.name);
  });
  return history;
}

}  // namespace memolab::history
