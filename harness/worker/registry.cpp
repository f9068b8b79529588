#include "harness/worker/registry.hpp"

#include <utility>

namespace memolab::worker {
namespace {

// Solvers arrive before main, when a global might not exist yet.
std::vector<Solver>& solvers() {
  static std::vector<Solver> all;
  return all;
}

}  // namespace

const std::vector<Solver>& registry() { return solvers(); }

void add_to_registry(Solver solver) { solvers().push_back(std::move(solver)); }

}  // namespace memolab::worker
