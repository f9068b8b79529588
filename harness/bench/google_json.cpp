#include "harness/bench/google_json.hpp"

#include <cmath>
#include <numeric>

#include "harness/base/statistics.hpp"

namespace memolab::bench {
namespace {

using Rows = std::vector<Json>;
using Statistic = double (*)(std::vector<double>);

double mean(std::vector<double> values) {
  return std::reduce(values.begin(), values.end()) /
         static_cast<double>(values.size());
}

double standard_deviation(std::vector<double> values) {
  const double centre = mean(values);
  for (double& value : values) value = (value - centre) * (value - centre);
  const auto count = static_cast<double>(values.size());
  return std::sqrt(mean(values) * count / (count - 1));
}

double variation(std::vector<double> values) {
  const double spread = standard_deviation(values);
  return spread / mean(std::move(values));
}

Json aggregate_row(const Rows& repetitions, const std::string& name,
                   Statistic statistic) {
  Json row = repetitions.front();
  row.erase("repetition_index");
  row.update(
      {{"name", row["run_name"].get<std::string>() + "_" + name},
       {"run_type", "aggregate"},
       {"aggregate_name", name},
       {"aggregate_unit", statistic == variation ? "percentage" : "time"},
       {"iterations", repetitions.size()}});
  for (const char* clock : {"real_time", "cpu_time"}) {
    std::vector<double> times;
    for (const Json& repetition : repetitions)
      times.push_back(repetition[clock]);
    row[clock] = statistic(times);
  }
  return row;
}

Rows with_aggregates(const Rows& repetitions) {
  Rows rows = repetitions;
  if (repetitions.size() < 2) return rows;
  for (const auto& [name, statistic] :
       {std::pair<const char*, Statistic>{"mean", mean},
        {"median", median},
        {"stddev", standard_deviation},
        {"cv", variation}}) {
    rows.push_back(aggregate_row(repetitions, name, statistic));
  }
  return rows;
}

Rows median_alone(const Rows& repetitions) {
  Json row = aggregate_row(repetitions, "median", median);
  row["name"] = row["run_name"];
  return {row};
}

Json joined(const Result& result, Rows (*rows_of)(const Rows&)) {
  Json document{{"context", Json::object()}, {"benchmarks", Json::array()}};
  for (std::size_t family = 0; family < result.run.benchmarks.size();
       ++family) {
    const Measurement& measured = result.run.benchmarks[family];
    if (!measured.ok() || measured.workload.is_of_folder()) continue;
    Rows repetitions;
    for (const std::string& text : result.google_reports[family]) {
      const Json report = parse_json(text);
      if (document["context"].empty()) document["context"] = report["context"];
      Json row = report["benchmarks"][0];
      row.update({{"name", measured.name()},
                  {"run_name", measured.name()},
                  {"family_index", family},
                  {"repetitions", measured.samples.size()},
                  {"repetition_index", repetitions.size()}});
      repetitions.push_back(row);
    }
    for (const Json& row : rows_of(repetitions))
      document["benchmarks"].push_back(row);
  }
  if (result.run.partial) document["context"]["partial"] = "true";
  return document;
}

}  // namespace

Json google_json(const Result& result) {
  return joined(result, with_aggregates);
}

Json google_medians_json(const Result& result) {
  return joined(result, median_alone);
}

}  // namespace memolab::bench
