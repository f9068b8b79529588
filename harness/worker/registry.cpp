#include "harness/worker/registry.hpp"

#include <utility>

namespace memolab::worker {
namespace {

// Solvers arrive before main, when a global might not exist yet.
std::vector<RegisteredSolver>& solvers() {
  static std::vector<RegisteredSolver> all;
  return all;
}

}  // namespace

const std::vector<RegisteredSolver>& registry() { return solvers(); }

void add_to_registry(RegisteredSolver solver) {
  solvers().push_back(std::move(solver));
}

}  // namespace memolab::worker
