#include "harness/catalog/roles.hpp"

namespace memolab::catalog {

Roles roles_in(const Problem& problem) {
  Roles roles;
  for (const Solver& solver : ladder(problem)) {
    if (solver.variant->explodes) {
      if (!roles.naive) roles.naive = solver;
    } else if (solver.variant->walk == "memo") {
      roles.memo = solver;
      if (solver.variant->each_map) roles.hashed_memo = solver;
    } else if (roles.memo && !roles.window) {
      (roles.table ? roles.window : roles.table) = solver;
    }
  }
  return roles;
}

}  // namespace memolab::catalog
