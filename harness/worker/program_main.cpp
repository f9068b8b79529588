// The small program of one variant: `can_i_win_array_memo 20 132`.
#include <algorithm>
#include <cstdio>

#include "harness/base/error.hpp"
#include "harness/input/names.hpp"
#include "harness/process/machine.hpp"
#include "harness/worker/serve.hpp"

namespace memolab::worker {
namespace {

// Removes --map from the arguments, and returns the solver that it names.
const RegisteredSolver& take_solver(Arguments& arguments) {
  const auto option = std::find(arguments.begin(), arguments.end(), "--map");
  if (option == arguments.end()) return registry().front();
  if (registry().size() == 1) throw BadInput("this variant uses no map");
  if (option + 1 == arguments.end())
    throw BadInput("--map needs a name", "--map std");
  std::vector<std::string> maps;
  for (const RegisteredSolver& solver : registry()) {
    maps.push_back(solver.id.substr(solver.id.rfind('/') + 1));
  }
  const std::size_t chosen = choose_name(option[1], maps, "map");
  arguments.erase(option, option + 2);
  return registry()[chosen];
}

void solve_one(const std::string& program, Arguments arguments) {
  const RegisteredSolver& solver = take_solver(arguments);
  if (arguments == Arguments{"--help"} || arguments == Arguments{"-h"}) {
    const bool nim = solver.game == Game::kNim;
    std::printf(
        "usage: %s %s%s\nPrints true if the first player wins, or else false.\n"
        "example: %s %s\n",
        program.c_str(), nim ? "STONES" : "N TOTAL",
        registry().size() > 1 ? " [--map MAP]" : "", program.c_str(),
        nim ? "12" : "10 40");
    return;
  }
  const Input input = parse_input(solver.game, arguments, program);
  require_size(solver.game, input, solver.largest, program);
  process::require_memory(solver.bytes_needed(input),
                          describe(solver.game, input), "a smaller n");
  std::puts(solver.wins(input) ? "true" : "false");
}

}  // namespace
}  // namespace memolab::worker

int main(int argc, char** argv) {
  return memolab::worker::guarded([&] {
    memolab::worker::solve_one(memolab::fs::path(argv[0]).filename(),
                               {argv + 1, argv + argc});
  });
}
