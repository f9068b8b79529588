// A counter: runs the observed build of one variant, and prints its counts.
#include <array>
#include <utility>

#include "harness/worker/heap.hpp"
#include "harness/worker/observer.hpp"
#include "harness/worker/serve.hpp"

namespace memolab::worker {
namespace {

void count(const Request& request) {
  for (const Values& arguments : request.lines) {
    const auto question = request.solver->question(arguments);
    observer = {.steps_to_print =
                    static_cast<std::uint64_t>(request.option("steps"))};
    Unfolding unfolding;
    if (request.option("unfold") != 0) observer.unfolding = &unfolding;
    observer.wants_events =
        observer.steps_to_print > 0 || observer.unfolding != nullptr;
    const std::uint64_t held_before = heap_use.held;
    heap_use.peak = held_before;
    heap_use.allocations = 0;
    question->solve(0);
    const std::array<std::uint64_t, 5> counts{
        observer.calls, observer.hits, observer.states, heap_use.allocations,
        heap_use.peak - held_before};
    if (observer.calls > 0) {
      print_event<void>("function", observer.line,
                        std::string(observer.function), observer.calls,
                        observer.solved, observer.deepest);
    }
    if (std::exchange(observer.unfolding, nullptr) != nullptr)
      reply("unfolded " + std::to_string(unfolding.log10_calls()));
    std::string line;
    put(question->answer(), line);
    for (const std::uint64_t count : counts) put(to_value(count), line);
    reply(line);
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
