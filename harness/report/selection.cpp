#include "harness/report/selection.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "harness/base/statistics.hpp"
#include "harness/bench/plan.hpp"
#include "harness/catalog/inputs.hpp"

namespace memolab::report {
namespace {

std::map<bench::Workload, Slice> by_workload(const Run& run,
                                             const Problem& problem,
                                             bool sweeps) {
  std::map<bench::Workload, Slice> groups;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.workload.problem == &problem &&
        measured.workload.stands_apart() == sweeps &&
        measured.experiment.empty()) {
      groups[measured.workload].push_back(&measured);
    }
  }
  return groups;
}

// The default map comes first in a run, so it is the one that stays.
Slice first_of_each_variant(const Slice& slice) {
  Slice firsts;
  for (const Slice& same : by_variant(slice)) firsts.push_back(same.front());
  return firsts;
}

bool is_faster(const Measurement* one, const Measurement* other) {
  return one->time() < other->time();
}

}  // namespace

std::vector<Slice> by_variant(const Slice& slice) {
  std::vector<Slice> groups;
  for (const Measurement* measured : slice) {
    const auto group =
        std::find_if(groups.begin(), groups.end(), [&](const Slice& same) {
          return same.front()->variant == measured->variant;
        });
    (group == groups.end() ? groups.emplace_back() : *group)
        .push_back(measured);
  }
  return groups;
}

Slice finished(Slice slice) {
  std::erase_if(slice,
                [](const Measurement* measured) { return !measured->ok(); });
  return slice;
}

const Measurement* fastest_of(const Slice& slice) {
  const Slice done = finished(slice);
  return done.empty() ? nullptr
                      : *std::min_element(done.begin(), done.end(), is_faster);
}

const Measurement* slowest_of(const Slice& slice) {
  const Slice done = finished(slice);
  return done.empty() ? nullptr
                      : *std::max_element(done.begin(), done.end(), is_faster);
}

bool is_tie(const Measurement& one, const Measurement& other) {
  return !differ_beyond_noise(one.samples, other.samples);
}

Slice all_fastest_of(const Slice& slice) {
  Slice tied = finished(slice);
  std::stable_sort(tied.begin(), tied.end(), is_faster);
  std::erase_if(tied, [best = fastest_of(tied)](auto* one) {
    return !is_tie(*one, *best);
  });
  return tied;
}

const Measurement* yardstick_of(const Slice& results) {
  for (const Measurement* result : finished(results)) {
    if (result->workload.is_sweep() && result->variant == bench::kYardstick)
      return result;
  }
  return slowest_of(results);
}

Slice step_results(const Run& run, const Problem& problem) {
  Slice best;
  for (const auto& [workload, slice] : by_workload(run, problem, false)) {
    Slice results = first_of_each_variant(slice);
    if (problem.generate && workload.input.size == sizes_of(problem).standard &&
        !finished(results).empty())
      return results;
    if (finished(results).size() >= finished(best).size()) best = results;
  }
  return best;
}

Slice sweep(const Run& run, const Problem& problem) {
  const auto groups = by_workload(run, problem, true);
  return groups.empty() ? Slice{}
                        : first_of_each_variant(groups.rbegin()->second);
}

Slice map_grid(const Run& run, const Problem& problem) {
  Slice best;
  for (auto [workload, slice] : by_workload(run, problem, false)) {
    std::erase_if(slice, [](const Measurement* measured) {
      return measured->map.empty();
    });
    const bool has_maps = slice.size() > by_variant(slice).size();
    if (has_maps && finished(slice).size() >= finished(best).size())
      best = slice;
  }
  return best;
}

std::vector<Slice> growth_series(const Run& run, const Problem& problem) {
  Slice all;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.workload.problem == &problem &&
        !measured.workload.stands_apart() && measured.experiment.empty()) {
      all.push_back(&measured);
    }
  }
  std::vector<Slice> series = by_variant(all);
  for (Slice& sizes : series) {
    const std::string map = sizes.front()->map;
    std::erase_if(sizes, [&](const Measurement* measured) {
      return measured->map != map;
    });
    std::sort(sizes.begin(), sizes.end(), [](auto* one, auto* other) {
      return one->workload < other->workload;
    });
  }
  return series;
}

const Measurement* under_experiment(const Run& run, const Measurement& plain,
                                    const std::string& experiment) {
  for (const Measurement& measured : run.benchmarks) {
    if (measured.ok() && measured.experiment == experiment &&
        measured.variant == plain.variant && measured.map == plain.map &&
        measured.workload == plain.workload) {
      return &measured;
    }
  }
  return nullptr;
}

}  // namespace memolab::report
