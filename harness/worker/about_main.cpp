// Prints what a build is, so that another build can compare with it, as lines
// of tab-separated fields:
//   commit ID TIME CHANGED SUBJECT
//   tool NAME VERSION
//   tracked ID REQUEST WATCHED
// REQUEST is the input that regression tracking measures the solver on. WATCHED
// says whether it is in the default set.
#include <fmt/format.h>

#include "generated/commit.hpp"
#include "generated/toolchain.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"

namespace memolab::worker {
namespace {

Input tracked_input(const catalog::Solver& solver) {
  const Sizes sizes = sizes_of(solver.problem());
  const std::int64_t size = solver.variant->explodes ? sizes.tracked_naive
                            : solver.is_fastest()    ? sizes.standard
                                                     : sizes.tracked;
  return input_of_size(solver.problem(), size);
}

std::string about_this_build() {
  std::string about = fmt::format("commit\t{}\n", generated::kCommit);
  for (const auto& [name, version] : generated::kToolchain) {
    about += fmt::format("tool\t{}\t{}\n", name, version);
  }
  for (const catalog::Solver& solver : catalog::all_solvers()) {
    if (solver.variant->rival) continue;
    std::string request = request_line(tracked_input(solver));
    request.pop_back();
    about +=
        fmt::format("tracked\t{}\t{}\t{:d}\n", solver.id(), request,
                    solver.on_default_map() || solver.variant->experiments);
  }
  return about;
}

}  // namespace
}  // namespace memolab::worker

int main() { fmt::print("{}", memolab::worker::about_this_build()); }
