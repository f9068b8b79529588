#include "harness/catalog/roles.hpp"

namespace memolab::catalog {

Roles roles_in(const Problem& problem) {
  Roles roles;
  for (const Solver& solver : steps_of(problem)) {
    if (solver.variant->explodes) {
      if (!roles.naive) roles.naive = solver;
    } else if (solver.variant->call_pattern == "memo") {
      roles.memo = solver;
      if (solver.variant->each_map) roles.hashed_memo = solver;
    }
    if (solver.variant->role == "table") roles.table = solver;
    if (solver.variant->role == "window") roles.window = solver;
  }
  return roles;
}

}  // namespace memolab::catalog
