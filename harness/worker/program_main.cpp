// The small program of one variant: it prints the answer to one input.
#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"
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
  const Problem& problem = catalog::problem_of(solver.id);
  if (arguments == Arguments{"--help"} || arguments == Arguments{"-h"}) {
    std::string usage = "usage: " + program;
    for (const Parameter& parameter : problem.parameters)
      usage += " <" + parameter.name + ">";
    reply(usage + (registry().size() > 1 ? " [--map MAP]\n" : "\n") +
          problem.statement + "\nexample: " + program + " " +
          as_typed(example_input(problem)));
    return;
  }
  const Input input = parse_input(problem, arguments, program);
  require_size(problem, input.size, solver.largest, program);
  const auto question = solver.question(input.arguments);
  process::require_memory(question->bytes_needed(), describe(problem, input),
                          "a smaller input");
  question->solve(0);
  reply(as_typed(question->answer()));
}

}  // namespace
}  // namespace memolab::worker

int main(int argc, char** argv) {
  return memolab::worker::guarded([&] {
    memolab::worker::solve_one(memolab::fs::path(argv[0]).filename(),
                               {argv + 1, argv + argc});
  });
}
