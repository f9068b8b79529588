// A timer: runs the timed build of the one variant that it is linked with.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdio>
#include <ctime>

#include "harness/base/error.hpp"
#include "harness/base/units.hpp"
#include "harness/process/guard.hpp"

#include "harness/worker/serve.hpp"

// Callgrind finds this by name, and counts only the instructions inside it.
extern "C" [[gnu::noinline]] bool memolab_measured(
    const memolab::worker::RegisteredSolver& solver, memolab::Input input) {
  bool won = solver.wins(input);
  benchmark::DoNotOptimize(won);
  return won;
}

namespace memolab::worker {
namespace {

Seconds cpu_clock() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) +
         std::chrono::nanoseconds(now.tv_nsec);
}

void answer(const Request& request) {
  const RegisteredSolver& solver = *request.solver;
  const bool with_moves = request.action == "moves";
  for (const Input input : request.inputs) {
    std::vector<int> moves;
    const Seconds start = cpu_clock();
    if (with_moves) moves = solver.winning_moves(input);
    const bool won =
        with_moves ? !moves.empty() : memolab_measured(solver, input);
    const Seconds spent = cpu_clock() - start;
    const Bytes peak =
        request.inputs.size() == 1 ? process::guard::peak_resident_bytes() : 0;
    fmt::print("{:d} {:.9f} {} {}\n", won, spent.count(), peak,
               fmt::join(moves, " "));
    std::fflush(stdout);
  }
}

// Prints the first heap on which the solver breaks Nim's recurrence, or 0.
// Holding on every heap from 1 up, it proves the solver right by induction.
void check_recurrence(const Request& request) {
  const auto wins = [&](std::int64_t heap) {
    return heap < 0 || (heap > 0 && request.solver->wins({heap}));
  };
  const std::int64_t first = request.inputs.at(0).size;
  bool last = wins(first - 1), second_last = wins(first - 2),
       third_last = wins(first - 3);
  for (std::int64_t heap = first; heap <= request.inputs.at(1).size; ++heap) {
    const bool won = wins(heap);
    if (won != (!last || !second_last || !third_last)) {
      fmt::print("{}\n", heap);
      return;
    }
    third_last = second_last;
    second_last = last;
    last = won;
  }
  fmt::print("0\n");
}

// One repetition, in Google Benchmark's JSON. An iteration solves every input.
// They come from outside, so the compiler can't fold an answer.
void time_inputs(const Request& request) {
  const auto expected = static_cast<std::uint32_t>(request.option("checksum"));
  auto* timed = benchmark::RegisterBenchmark(
      request.solver->id.c_str(), [&](benchmark::State& state) {
        const auto solve = request.solver->wins;
        for ([[maybe_unused]] auto iteration : state) {
          std::uint32_t checksum = 0;
          for (const Input input : request.inputs)
            checksum = with_answer(checksum, solve(input));
          if (checksum != expected) throw CannotWork("wrong answer");
        }
      });
  if (const double iterations = request.option("iterations"); iterations > 0) {
    timed->Iterations(static_cast<benchmark::IterationCount>(iterations));
  } else {
    timed->MinTime(request.option("seconds"));
  }
  if (request.option("warm") != 0) {
    for (const Input input : request.inputs) request.solver->wins(input);
  }
  std::string name = "memolab-timer";
  std::string format = "--benchmark_format=json";
  std::array<char*, 2> flags{name.data(), format.data()};
  int flag_count = flags.size();
  benchmark::Initialize(&flag_count, flags.data());
  benchmark::RunSpecifiedBenchmarks();
}

void serve(const Arguments& arguments) {
  const Request request = read_request(arguments);
  if (request.action == "answer" || request.action == "moves") {
    answer(request);
  } else if (request.action == "time") {
    time_inputs(request);
  } else if (request.action == "recurrence") {
    check_recurrence(request);
  } else if (request.action == "memory") {
    fmt::print("{}\n", request.solver->bytes_needed(request.inputs.at(0)));
  } else {
    throw BadInput("this build has no action " + request.action);
  }
}

}  // namespace
}  // namespace memolab::worker

int main(int argc, char** argv) {
  return memolab::worker::guarded([&] {
    memolab::worker::serve({argv + 1, argv + argc});
  });
}
