#include "harness/measure/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "harness/base/error.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/input/standard_inputs.hpp"
#include "harness/process/machine.hpp"

namespace memolab::measure {

namespace {

// Past this n the fastest variant is often alone, so theorems give the answers:
// see hard_input.
constexpr std::int64_t kLargestChecked = 22;

std::vector<bool> answers_of(const catalog::Solver& solver,
                             const std::vector<Input>& inputs,
                             const Progress& progress) {
  const Game game = solver.game();
  const Task task{solver.id(), inputs, {.memory = process::spare_memory()}};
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

// Every benchmark of one size asks the same questions.
std::vector<bool> remembered_answers(const catalog::Solver& solver,
                                     const std::vector<Input>& inputs) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::vector<Input>>, std::vector<bool>>
      known;
  const std::lock_guard lock(mutex);
  std::vector<bool>& answers = known[{solver.id(), inputs}];
  if (answers.empty()) answers = answers_of(solver, inputs, no_progress);
  return answers;
}

bool is_beyond_checking(Game game, Input input) {
  return game == Game::kCanIWin && input.size > kLargestChecked;
}

std::vector<Input> small_inputs(Game game) {
  if (game == Game::kNim) return every_heap(1, 12);
  std::vector<Input> inputs = every_total(1, 6);
  std::erase_if(inputs, [](Input input) { return input.total > 22; });
  return inputs;
}

// The nearest smaller input with the other answer, and that answer.
std::optional<std::pair<Input, bool>> opposite_of(Game game, Input input) {
  if (is_beyond_checking(game, input))
    return {{{input.size, input.size}, true}};
  std::vector<Input> nearby{input};
  while (game == Game::kNim ? nearby.size() < 4 && input.size > 1
                            : input.total > 0) {
    --(game == Game::kNim ? input.size : input.total);
    nearby.push_back(input);
  }
  const std::vector<bool> answers =
      remembered_answers(catalog::fastest(game), nearby);
  const auto other =
      std::find(answers.begin(), answers.end(), !answers.front());
  if (other == answers.end()) return std::nullopt;
  return {{nearby[other - answers.begin()], *other}};
}

}  // namespace

std::vector<bool> expected_answers(Game game, const std::vector<Input>& inputs,
                                   const Progress& progress) {
  return answers_of(catalog::fastest(game), inputs, progress);
}

std::uint32_t expected_checksum(Game game, const std::vector<Input>& inputs) {
  const std::vector<bool> answers =
      is_beyond_checking(game, inputs.front())
          ? std::vector{false}
          : remembered_answers(catalog::fastest(game), inputs);
  return std::accumulate(answers.begin(), answers.end(), std::uint32_t{0},
                         with_answer);
}

std::optional<process::Failure> verify(Game game, Task task) {
  const auto opposite = opposite_of(game, task.inputs.front());
  // No variant may vouch for itself.
  const catalog::Solver fastest = catalog::fastest(game);
  task.inputs = small_inputs(game);
  std::vector<bool> expected = remembered_answers(
      task.solver == fastest.id() ? catalog::ladder(game).front() : fastest,
      task.inputs);
  if (opposite) {
    task.inputs.push_back(opposite->first);
    expected.push_back(opposite->second);
  }
  task.reserve = 0;
  const auto replies = answer(task);
  for (std::size_t i = 0; i < task.inputs.size(); ++i) {
    const std::string where = " on " + as_typed(game, task.inputs[i]);
    if (i == replies.values.size()) {
      const process::Failure& failure = replies.failure.value();
      return {{failure.verdict, failure.cause + where}};
    }
    if (replies.values[i].first_player_wins != expected[i])
      return {{process::Verdict::kWA, "wrong answer" + where}};
  }
  return std::nullopt;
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
