#include "harness/judge/examiner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "harness/base/parallel.hpp"
#include "harness/input/landmarks.hpp"
#include "harness/measure/oracle.hpp"
#include "variants/nim/closed_form.hpp"

namespace memolab::judge {
namespace {

using process::Verdict;

void keep_smaller(std::optional<Miss>& smallest,
                  const std::optional<Miss>& miss) {
  if (miss && (!smallest || miss->input < smallest->input)) smallest = miss;
}

// Sanitizers cost time, memory and stack that are not the solution's doing.
process::Limits with_allowance(process::Limits limits) {
  limits.idle += Seconds(10);
  limits.memory = 4 * limits.memory + 256 * kMiB;
  limits.stack *= 32;
  return limits;
}

}  // namespace

Examiner::Examiner(const Program& program, const process::Limits& limits,
                   Progress progress)
    : program_(program), limits_(limits), progress_(std::move(progress)) {}

bool Examiner::expected(Input input) const {
  if (game() == Game::kNim) return nim::ClosedForm::wins(input.size);
  static const std::vector<bool> kAnswers =
      measure::expected_answers(Game::kCanIWin, every_total(1, kLeetCodeN));
  return kAnswers.at((input.size - 1) * (kLeetCodeTotal + 1) + input.total);
}

bool Examiner::has_tried(Input input) const {
  return input.size <= heaps_swept_ || tried_.contains(input);
}

std::int64_t Examiner::inputs_tried() const {
  return heaps_swept_ +
         std::distance(tried_.lower_bound({heaps_swept_ + 1}), tried_.end());
}

std::optional<Miss> Examiner::listen(const Pass& pass, const Listener& go_on) {
  if (pass.inputs.empty()) return std::nullopt;
  process::Command command{
      .words = {},
      .input = fmt::format("{}\n", pass.inputs.size()),
      .limits = pass.sanitized ? with_allowance(limits_) : limits_};
  for (const Input input : pass.inputs)
    command.input += fmt::format("{} {}\n", input.size, input.total);
  std::size_t answered = 0;
  Seconds spent{};
  std::optional<process::Failure> failure;
  command.on_line = [&](std::string_view line) {
    const Input input = pass.inputs[answered];
    const measure::Answer answer = measure::parse_answer(line);
    if (answer.first_player_wins != expected(input)) {
      failure = {Verdict::kWA, ""};
    } else if (answer.time > limits_.cpu) {
      failure =
          process::failure_of({.ending = process::Ending::kTimeLimit}, limits_);
    }
    if (failure) return false;
    spent += answer.time;
    ++answered;
    return go_on(input, answer) && answered < pass.inputs.size() &&
           spent < pass.budget;
  };
  const process::Outcome outcome = program_.run(command, pass.sanitized);
  if (!failure && outcome.ending != process::Ending::kStopped)
    failure = process::failure_of(outcome, limits_);

  const auto end = pass.inputs.begin() + static_cast<std::ptrdiff_t>(answered);
  if (!pass.sanitized) {
    const std::lock_guard lock(mutex_);
    tried_.insert(pass.inputs.begin(), failure ? end + 1 : end);
  }
  if (!failure) return std::nullopt;
  return Miss{
      *failure, *end, {pass.inputs.begin(), end}, pass.sanitized, outcome.err};
}

std::optional<Miss> Examiner::ask(const Pass& pass) {
  return listen(pass, [&](Input input, const measure::Answer& /*answer*/) {
    progress_(0, (pass.sanitized ? "with sanitizers: " : "") +
                     describe(game(), input));
    return true;
  });
}

std::optional<measure::Answer> Examiner::measure(Input input) {
  std::optional<measure::Answer> measured;
  listen({{input}}, [&](Input /*input*/, const measure::Answer& answer) {
    measured = answer;
    return true;
  });
  return measured;
}

std::optional<Miss> Examiner::ask_all(const std::vector<Input>& inputs,
                                      Seconds budget) {
  std::vector<Pass> shares(core_count(), {{}, budget});
  std::size_t count = 0;
  for (const Input input : inputs) {
    if (!has_tried(input))
      shares[count++ % shares.size()].inputs.push_back(input);
  }
  std::optional<Miss> smallest;
  std::size_t done = 0;
  parallel_for(shares.size(), [&](std::size_t i) {
    const auto miss =
        listen(shares[i], [&](Input input, const measure::Answer& /*answer*/) {
          const std::lock_guard lock(mutex_);
          progress_(static_cast<double>(++done) / static_cast<double>(count),
                    describe(game(), input));
          return !smallest || input < smallest->input;
        });
    const std::lock_guard lock(mutex_);
    keep_smaller(smallest, miss);
  });
  return smallest;
}

std::optional<Miss> Examiner::sweep_heaps(std::int64_t last, Seconds budget) {
  constexpr std::int64_t kBlock = 1 << 16;
  const std::int64_t step = kBlock * core_count();
  std::vector<std::int64_t> reached(
      core_count());  // The first heap not yet passed.
  std::atomic<std::int64_t> trouble = last + 1;
  std::optional<Miss> smallest;
  parallel_for(reached.size(), [&](std::size_t i) {
    std::int64_t& next = reached[i];
    next = 1 + static_cast<std::int64_t>(i) * kBlock;
    std::int64_t wrong = 0;
    process::Command command{
        .words = {std::to_string(next), std::to_string(last),
                  std::to_string(kBlock), std::to_string(step)},
        .limits = limits_};
    command.on_line = [&](std::string_view line) {
      wrong = std::atoll(std::string(line).c_str());
      if (wrong == 0) next += step;
      return wrong == 0 && next < trouble;
    };
    command.on_tick = [&](const process::Outcome& so_far) {
      const double done = static_cast<double>(next) / static_cast<double>(last);
      progress_(done, "every heap up to " + format_count(last));
      return so_far.cpu < budget * done + Seconds(0.5);
    };
    if (next > last) return;
    const process::Outcome outcome = program_.run(command, false);
    const std::lock_guard lock(mutex_);
    if (wrong != 0) {
      keep_smaller(smallest, Miss{{Verdict::kWA, ""}, {wrong}, {}});
    } else if (outcome.ending == process::Ending::kStopped) {
      return;
    } else if (outcome.ending != process::Ending::kTimeLimit) {
      keep_smaller(smallest,
                   Miss{process::failure_of(outcome, limits_), {next}, {}});
    }
    trouble = std::min(trouble.load(), next);
  });
  heaps_swept_ =
      std::min(last, *std::min_element(reached.begin(), reached.end()) - 1);
  if (trouble > last) return std::nullopt;
  // The block again, a heap at a time, to name the one that failed. A block
  // that was merely too slow as a whole is no fault.
  const auto miss =
      ask({every_heap(trouble, std::min(last, trouble + kBlock - 1)), budget});
  return miss ? miss : smallest;
}

}  // namespace memolab::judge
