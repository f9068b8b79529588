#include "harness/measure/oracle.hpp"

#include <fmt/format.h>

#include <numeric>

#include "harness/base/error.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/measure/workers.hpp"
#include "harness/process/machine.hpp"

namespace memolab::measure {

std::vector<bool> expected_answers(Game game, const std::vector<Input>& inputs,
                                   const Progress& progress) {
  const Task task{
      catalog::fastest(game).id(), inputs, {.memory = process::spare_memory()}};
  process::Command command = worker_command("answer", task);
  std::vector<bool> answers;
  command.on_line = [&](std::string_view line) {
    progress(static_cast<double>(answers.size()) /
                 static_cast<double>(inputs.size()),
             describe(game, inputs.at(answers.size())));
    answers.push_back(line.starts_with('1'));
    return true;
  };
  const process::Outcome outcome = process::run(command);
  if (answers.size() < inputs.size()) {
    throw CannotWork(
        fmt::format("{} failed on {}: {}", task.solver,
                    as_typed(game, inputs[answers.size()]),
                    process::failure_of(outcome, task.limits).cause));
  }
  return answers;
}

std::uint32_t checksum_of(const std::vector<bool>& answers) {
  return std::accumulate(answers.begin(), answers.end(), std::uint32_t{0},
                         with_answer);
}

void require_room(const std::string& solver, Game game, Input input) {
  const Task task{solver, {input}};
  const Bytes needed =
      std::stoull(process::output_of(worker_command("memory", task)));
  process::require_memory(
      needed, describe(game, input),
      "a smaller n or, for a small total, --variant pure_bitmask_memo");
}

}  // namespace memolab::measure
