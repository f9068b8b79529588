#include "harness/bench/join.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/bench/run_file.hpp"

namespace memolab::bench {
namespace {

// As `bench` would have ordered them. What this build lacks comes last.
void put_in_teaching_order(std::vector<Measurement>& benchmarks) {
  std::map<std::string, std::size_t> ranks;
  for (const catalog::Solver& solver : catalog::all_solvers())
    ranks.emplace(solver.id(), ranks.size());
  const auto rank_of = [&](const Measurement& measured) {
    const auto found = ranks.find(catalog::solver_id(
        *measured.workload.problem, measured.variant, measured.map, ""));
    return found == ranks.end() ? ranks.size() : found->second;
  };
  std::stable_sort(
      benchmarks.begin(), benchmarks.end(),
      [&](auto& one, auto& other) { return rank_of(one) < rank_of(other); });
}

std::string origin_of(const std::string& file, const Run& run) {
  return fmt::format("{} ({}, commit {})", fs::path(file).filename().string(),
                     run.date.substr(0, 10), run.commit.brief());
}

}  // namespace

Run read_and_join(const std::vector<std::string>& files) {
  Run all = read_run(files.front());
  if (files.size() == 1) return all;
  std::vector<std::string> origins{origin_of(files.front(), all)};
  std::size_t replaced = 0;
  bool toolchains_differ = false;
  for (const std::string& file : std::span(files).subspan(1)) {
    const Run run = read_run(file);
    if (run.machine.id != all.machine.id) {
      throw BadInput(
          fmt::format("{} is from another machine ({}) than {} ({}), so their "
                      "times can't stand side by side",
                      file, run.machine.cpu, files.front(), all.machine.cpu),
          "a report for each");
    }
    origins.push_back(origin_of(file, run));
    toolchains_differ |= run.toolchain != all.toolchain;
    all.partial |= run.partial;
    if (run.cost_by_total) all.cost_by_total = run.cost_by_total;
    for (const Measurement& measured : run.benchmarks) {
      replaced += std::erase_if(all.benchmarks, [&](const Measurement& old) {
        return old.variant == measured.variant && old.name() == measured.name();
      });
      all.benchmarks.emplace_back(measured).session *=
          static_cast<int>(origins.size());
    }
  }
  put_in_teaching_order(all.benchmarks);
  all.joined = {"This joins " + in_words(origins) +
                ". A machine's speed drifts between runs, so trust only large "
                "ratios across them. The method is the first one's."};
  if (replaced > 0)
    all.joined.push_back("For " + count_of(replaced, "benchmark") +
                         " in several, the last counts.");
  if (toolchains_differ) all.joined.emplace_back("Their toolchains differ.");
  return all;
}

}  // namespace memolab::bench
