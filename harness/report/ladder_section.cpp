#include <algorithm>

#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {

void add_ladder(const Run& run, const Problem& problem, Json& blocks) {
  for (const Slice& rungs : {ladder(run, problem), sweep(run, problem)}) {
    if (rungs.empty()) continue;
    std::vector<pages::Bar> times, sizes;
    for (const Measurement* rung : rungs) {
      const pages::Bar unfinished{rung->variant,
                                  pages::colour_of(problem, rung->variant),
                                  std::nullopt, time_cell(*rung)};
      pages::Bar& time = times.emplace_back(unfinished);
      pages::Bar& size = sizes.emplace_back(unfinished);
      // No value means a bar to the end, which suits only a time that was cut
      // off.
      size.value = 0;
      if (rung->status == bench::Status::kError) time.value = 0;
      if (!rung->ok()) continue;
      time.value = rung->time().count();
      time.low = *std::min_element(rung->samples.begin(), rung->samples.end());
      time.high = *std::max_element(rung->samples.begin(), rung->samples.end());
      if (rung->counts)
        size.value = static_cast<double>(rung->counts->peak_bytes);
      size.text = rung->counts ? heap_cell(*rung) : "not counted";
    }
    blocks.push_back(
        {{"game", problem.name},
         {"heading",
          problem.title + ", " + rungs.front()->workload.description()},
         {"charts",
          {bar_chart("Time", pages::Quantity::kTime, times),
           bar_chart("Peak heap", pages::Quantity::kBytes, sizes)}},
         {"behind", table_json(ladder_table(rungs))}});
  }
  if (const view::Table rivals = rival_table(run, problem);
      !rivals.rows.empty())
    blocks.push_back({{"game", problem.name}, {"table", table_json(rivals)}});
}

}  // namespace memolab::report
