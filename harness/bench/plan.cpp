#include "harness/bench/plan.hpp"

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/filter.hpp"
#include "harness/input/standard_inputs.hpp"

namespace memolab::bench {
namespace {

using Sizes = std::vector<std::int64_t>;

// Just past the judge's limit: enough to show where a variant crosses it.
constexpr Seconds kCutOff{2.5};

// Every map gets the sizes that compare maps, the last being their showcase.
Sizes map_sizes(Game game, bool full) {
  if (game == Game::kNim) return {100, 1000, 10000};
  return full ? Sizes{8, 10, 12, 14, 16, 18, 20} : Sizes{12, 16};
}

// The default map climbs until it is cut off.
Sizes growth_sizes(Game game, bool full) {
  Sizes sizes =
      game == Game::kNim
          ? Sizes{8, 16, 24, 32, 100, 1000, 10000, 1'000'000, 10'000'000}
          : Sizes{6, 8, 10, 12, 14, 16, 18, 20};
  if (full) {
    const Sizes more =
        game == Game::kNim
            ? Sizes{40, 44, 50'000, 100'000'000, 1'000'000'000, kLeetCodeHeap}
            : Sizes{22, 24, 26, 28, 30, 32, 34, 36};
    sizes.insert(sizes.end(), more.begin(), more.end());
    std::sort(sizes.begin(), sizes.end());
  }
  return sizes;
}

void add_solver(const catalog::Solver& solver, bool full,
                std::vector<Planned>& planned) {
  const Game game = solver.game();
  const catalog::Variant& variant = *solver.variant;
  Sizes sizes = solver.on_default_map() ? growth_sizes(game, full)
                                        : map_sizes(game, full);
  if (!solver.experiment.empty()) sizes = {sizes.back()};
  for (const std::int64_t size : sizes) {
    if (size > variant.largest) break;
    const Input input = game == Game::kNim ? Input{size} : hard_input(size);
    // The tables stand on these sizes, so a slow variant gets time to finish.
    const bool patient = input <= standard_input(game) && !variant.explodes;
    planned.push_back({solver, {game, input}, patient ? Seconds(15) : kCutOff});
  }
  const bool sweeps = variant.fastest || variant.name == kYardstick ||
                      (full && variant.experiments);
  if (game == Game::kCanIWin && sweeps && solver.on_default_map()) {
    planned.push_back({solver, {game, {20, 21}, 210}, Seconds(45)});
  }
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
