// Prints what a build is, so that another build can compare with it, as lines
// of tab-separated fields:
//   commit ID TIME CHANGED SUBJECT
//   tool NAME VERSION
//   solver ID SIZE TOTAL WATCHED
// SIZE and TOTAL are the input that regression tracking measures it on, and
// WATCHED says whether it is in the default set.
#include <fmt/format.h>

#include "generated/commit.hpp"
#include "generated/toolchain.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/input/standard_inputs.hpp"

namespace memolab::worker {
namespace {

// Between a few microseconds and a few milliseconds, so that many rounds fit.
Input tracked_input(const catalog::Variant& variant) {
  if (variant.game == Game::kNim) {
    return variant.explodes ? Input{24} : standard_input(Game::kNim);
  }
  return hard_input(variant.explodes ? 10 : variant.fastest ? 20 : 12);
}

std::string about_this_build() {
  std::string about = fmt::format("commit\t{}\n", generated::kCommit);
  for (const auto& [name, version] : generated::kToolchain) {
    about += fmt::format("tool\t{}\t{}\n", name, version);
  }
  for (const catalog::Solver& solver : catalog::all_solvers()) {
    const Input input = tracked_input(*solver.variant);
    about += fmt::format(
        "solver\t{}\t{}\t{}\t{:d}\n", solver.id(), input.size, input.total,
        solver.on_default_map() || solver.variant->experiments);
  }
  return about;
}

}  // namespace
}  // namespace memolab::worker

int main() { fmt::print("{}", memolab::worker::about_this_build()); }
