#include "harness/bench/plan.hpp"

#include <algorithm>

#include <set>
#include "harness/base/error.hpp"
#include "harness/base/filter.hpp"
#include "harness/catalog/inputs.hpp"

namespace memolab::bench {
namespace {

// Just past the judge's limit: enough to show where a variant crosses it.
constexpr Seconds kCutOff{2.5};

void add_solver(const catalog::Solver& solver, bool full,
                std::vector<Planned>& planned) {
  const Problem& problem = solver.problem();
  const catalog::Variant& variant = *solver.variant;
  const Sizes sizes = sizes_of(problem);
  // The default map climbs until it is cut off. The others get the sizes that
  // compare maps, and an experiment one or two of those.
  std::set<std::int64_t> own;
  const auto add = [&](const auto& more) {
    own.insert(more.begin(), more.end());
  };
  add(full ? sizes.full_maps : sizes.maps);
  if (solver.on_default_map()) add(full ? sizes.full : sizes.quick);
  if (variant.role.ends_with("_key") && sizes.many > 0) own.insert(sizes.many);
  if (!solver.experiment.empty())
    own = {sizes.maps.back(), full ? *own.rbegin() : sizes.maps.back()};
  for (const std::int64_t size : own) {
    if (size > variant.largest) break;
    // The tables stand on these sizes, so a slow variant gets time to finish.
    const bool patient = size <= sizes.standard && !variant.explodes;
    planned.push_back({solver,
                       {&problem, input_of_size(problem, size)},
                       patient ? Seconds(15) : kCutOff});
  }
  const Details& details = problem.details;
  const bool sweeps = solver.is_fastest() || variant.role == "memo" ||
                      (full && variant.experiments);
  if (!details.row.empty() && sweeps && solver.on_default_map()) {
    planned.push_back(
        {solver,
         {&problem, declared_input(problem, details.row), details.row_end},
         Seconds(45)});
  }
  if (full && problem.contrast != nullptr && solver.on_default_map() &&
      !variant.explodes)
    planned.push_back(
        {solver, {&problem, problem.contrast(), 0, details.contrast}, kCutOff});
}

}  // namespace

std::vector<Planned> plan(bool full, const std::string& filter) {
  std::vector<Planned> planned;
  for (const catalog::Solver& solver : catalog::all_solvers())
    add_solver(solver, full, planned);
  for (const catalog::Solver& solver : catalog::experiments())
    add_solver(solver, full, planned);
  const std::string example = planned.back().name();
  const Filter wanted(filter);
  std::erase_if(planned, [&](const Planned& entry) {
    return !wanted.matches(entry.name());
  });
  if (planned.empty()) {
    throw BadInput("the filter '" + filter + "' matches no benchmark",
                   "memolab bench --list, for names such as " + example);
  }
  return planned;
}

}  // namespace memolab::bench
