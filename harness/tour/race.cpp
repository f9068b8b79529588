// `memolab race` on the first problem. It needs a third of the build, so
// scripts/run shows it before the rest is compiled.
#include "harness/catalog/inputs.hpp"
#include "harness/output/streams.hpp"
#include "harness/race/live.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/view/terminal.hpp"

namespace memolab {
namespace {

Exit show_first_race() {
  const Problem& problem = catalog::problems().front();
  const bool live = view::is_terminal(stdout);
  const race::Race result =
      race::race(problem,
                 race::lanes_of(solutions::steps_of(
                     problem, solutions::Rivals::kIncluded)),
                 race_input(problem), process::judge_limits(),
                 live ? race::drawn_live() : race::Options{});
  if (!live) print(as_text(result, false));
  return Exit::kFine;
}

}  // namespace
}  // namespace memolab

int main() { return memolab::exit_status_of(memolab::show_first_race); }
