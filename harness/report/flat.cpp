#include "harness/report/flat.hpp"

#include <fmt/format.h>

#include <cmath>

#include "harness/base/text.hpp"
#include "harness/bench/run_file.hpp"

namespace memolab::report {

view::Table flat_table(const Run& run) {
  view::Table table{"",
                    {"name",
                     "game",
                     "variant",
                     "map",
                     "experiment",
                     "input",
                     "status",
                     "detail",
                     "median_seconds",
                     "spread",
                     "times_faster_than_slowest",
                     "calls",
                     "memo_hits",
                     "states",
                     "allocations",
                     "peak_bytes",
                     "against",
                     "ratio",
                     "ratio_low",
                     "ratio_high"},
                    ""};
  for (const Measurement& measured : run.benchmarks) {
    table.rows.push_back({measured.name(), measured.workload.problem->name,
                          measured.variant, measured.map, measured.experiment,
                          replace_all(measured.workload.name(), "_", " "),
                          name_of(measured.status), measured.detail});
    if (!measured.ok()) continue;
    Slice rivals;
    for (const Measurement& other : run.benchmarks) {
      if (other.workload == measured.workload) rivals.push_back(&other);
    }
    for (const double figure : {measured.time().count(), measured.spread(),
                                slowest_of(rivals)->time() / measured.time()}) {
      table.rows.back().push_back(fmt::format("{:.6g}", figure));
    }
    const auto [calls, hits, states, allocations, peak] =
        measured.counts.value_or(measure::Counts{});
    const bool has_some = measured.counts.has_value(),
               has_all = has_some && !measured.workload.is_of_folder();
    for (const auto& [count, is_known] : {std::pair{calls, has_some},
                                          {hits, has_all},
                                          {states, has_all},
                                          {allocations, has_all},
                                          {peak, measured.has_peak()}})
      table.rows.back().push_back(is_known ? std::to_string(count) : "");
    const Measurement* base = run.base_of(measured);
    if (base == nullptr) continue;
    table.rows.back().push_back(base->name());
    const auto [value, low, high] = ratio_of(*base, measured);
    for (const double figure : {value, low, high})
      table.rows.back().push_back(
          std::isinf(figure) ? "" : fmt::format("{:.6g}", figure));
  }
  return table;
}

}  // namespace memolab::report
