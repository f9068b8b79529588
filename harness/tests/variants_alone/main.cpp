// Checks each solver against the answer table, as far as its share of time
// goes.
#include <cstdio>
#include <ctime>

#include "harness/tests/answer_table.hpp"
#include "harness/worker/registry.hpp"
#include "variants/can_i_win/rules.hpp"

namespace {

using memolab::Game;
using memolab::worker::RegisteredSolver;

bool is_right_on(const Solver& solver, int size, const std::set<int>& losing) {
  if (solver.game == Game::kNim) return solver.wins({size}) == (size % 4 != 0);
  for (int total = 1; total <= memolab::can_i_win::sum_up_to(size); ++total) {
    if (solver.wins({size, total}) == losing.contains(total)) return false;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  const auto table = memolab::tests::losing_totals(argc > 1 ? argv[1] : "");
  if (table.empty() || memolab::worker::registry().empty()) return 2;
  for (const Solver& solver : memolab::worker::registry()) {
    // It takes an n above 20 to reach the outer blocks of bit_parallel.
    const bool wide = solver.id.ends_with("bit_parallel");
    const std::clock_t deadline =
        std::clock() + (wide ? 60 : 1) * CLOCKS_PER_SEC / 4;
    int reached = 0;
    for (const auto& [size, losing] : table) {
      if (size > 8 && std::clock() > deadline) break;
      if (!is_right_on(solver, size, losing)) {
        std::printf("%s is wrong at size %d\n", solver.id.c_str(), size);
        return 1;
      }
      reached = size;
    }
    std::printf("%s is right up to size %d\n", solver.id.c_str(), reached);
  }
}
