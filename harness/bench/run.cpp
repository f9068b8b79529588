#include "harness/bench/run.hpp"

#include <fmt/format.h>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab::bench {

std::vector<Input> Workload::inputs() const {
  std::vector<Input> all{input};
  while (all.back().total < last_total)
    all.push_back({input.size, all.back().total + 1});
  return all;
}

std::string Workload::name() const {
  return replace_all(as_typed(game, input), " ", "_") +
         (is_sweep() ? fmt::format("..{}", last_total) : "");
}

std::string Workload::description() const {
  if (!is_sweep()) return describe(game, input);
  return fmt::format("n = {}, every total from {} to {}", input.size,
                     input.total, last_total);
}

std::string Measurement::solver() const {
  return catalog::solver_id(workload.game, variant, map, experiment);
}

Seconds Measurement::time() const { return Seconds(median(samples)); }

double Measurement::spread() const {
  return deviation(samples) / median(samples);
}

}  // namespace memolab::bench
