#include <algorithm>

#include "harness/pages/chart.hpp"
#include "harness/report/libraries.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"
#include "harness/report/wording.hpp"

namespace memolab::report {

void add_steps(const Run& run, const Problem& problem, Json& blocks) {
  for (const Slice& results :
       {step_results(run, problem), sweep(run, problem)}) {
    if (results.empty()) continue;
    std::vector<pages::Bar> times, sizes;
    for (const Measurement* result : results) {
      const pages::Bar unfinished{result->variant, colour_in(run, *result),
                                  std::nullopt, time_cell(*result)};
      pages::Bar& time = times.emplace_back(unfinished);
      pages::Bar& size = sizes.emplace_back(unfinished);
      // No value means a bar to the end, which suits only a time that was cut
      // off.
      size.value = 0;
      if (result->status == bench::Status::kError) time.value = 0;
      if (!result->ok()) continue;
      time.value = result->time().count();
      time.low =
          *std::min_element(result->samples.begin(), result->samples.end());
      time.high =
          *std::max_element(result->samples.begin(), result->samples.end());
      if (result->counts)
        size.value = static_cast<double>(result->counts->peak_bytes);
      size.text = result->has_peak() ? heap_cell(*result) : "not counted";
    }
    blocks.push_back({{"game", problem.name},
                      {"heading", problem.title + ", " +
                                      results.front()->workload.description()},
                      {"charts",
                       {bar_chart("Time", pages::Quantity::kTime, times),
                        bar_chart("Peak " + memory_word(problem),
                                  pages::Quantity::kBytes, sizes)}},
                      {"behind", table_json(steps_table(results))}});
  }
  for (const view::Table& table : library_tables(run, problem))
    blocks.push_back({{"game", problem.name}, {"table", table_json(table)}});
}

}  // namespace memolab::report
