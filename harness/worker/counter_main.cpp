// A counter: runs the observed build of one variant, and prints its counts.
#include <fmt/format.h>

#include <cstdio>

#include "harness/worker/heap.hpp"
#include "harness/worker/observer.hpp"
#include "harness/worker/serve.hpp"

namespace memolab::worker {
namespace {

void count(const Request& request) {
  for (const Input input : request.inputs) {
    observer = {.steps_to_print =
                    static_cast<std::uint64_t>(request.option("steps"))};
    const std::uint64_t held_before = heap_use.held;
    heap_use.peak = held_before;
    heap_use.allocations = 0;
    const bool won = request.solver->wins(input);
    fmt::print("{:d} {} {} {} {} {}\n", won, observer.calls, observer.hits,
               observer.states, heap_use.allocations.load(),
               heap_use.peak - held_before);
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace memolab::worker

int main(int argc, char** argv) {
  namespace worker = memolab::worker;
  return worker::guarded([&] {
    worker::count(worker::read_request({argv + 1, argv + argc}));
  });
}
