#include "harness/judge/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/process/machine.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/per_problem.hpp"

namespace memolab::judge {
namespace {

constexpr std::int64_t kBlock = 1 << 16;

Input input_of(const Problem& problem, std::int64_t number) {
  return input_from(problem, {to_value(number)});
}

std::string requests_for(const std::vector<Block>& blocks) {
  std::string lines;
  for (const Block& block : blocks)
    lines += request_line({0, {to_value(block.first), to_value(block.last)}});
  return lines;
}

// From the fastest variant, with a share of the blocks for each core.
std::vector<Block> with_sums(const Problem& problem,
                             std::vector<Block> blocks) {
  const std::size_t share = blocks.size() / core_count() + 1;
  parallel_for(core_count(), [&](std::size_t core) {
    const auto at = [&](std::size_t part) {
      return blocks.begin() + std::min(part * share, blocks.size());
    };
    const process::Outcome outcome = solutions::reference_of(problem)->run(
        {.words = {"sums"},
         .input = requests_for({at(core), at(core + 1)}),
         .limits =
             process::judge_limits(process::kForever, process::spare_memory()),
         .on_line =
             [block = at(core),
              end = at(core + 1)](std::string_view line) mutable {
               if (block != end) (block++)->sum = wire::Reader(line).number();
               return true;
             }},
        BuildKind::kOptimised);
    if (!outcome.succeeded() || !outcome.out.empty())
      throw CannotWork("the reference of " + problem.name +
                       " failed in the sweep");
  });
  return blocks;
}

std::vector<Block> singles_of(const Block& block) {
  std::vector<Block> singles;
  for (std::int64_t i = 0; i < block.count(); ++i) {
    const std::int64_t number =
        block.first + (block.last < block.first ? -i : i);
    singles.push_back({number, number});
  }
  return singles;
}

// In a fresh process, a number at a time, to name the one that failed.
std::optional<FailedCase> find_in_block(TestRunner& runner, const Sweep& sweep,
                                        const Block& block) {
  Pass pass{.inputs = {},
            .budget = std::min(sweep.budget, 2 * runner.limits().cpu),
            .cancelled = sweep.cancelled};
  for (const Block& single : singles_of(block))
    pass.inputs.push_back(input_of(runner.problem(), single.first));
  return runner.run(pass).failed;
}

// If it is wrong only after the earlier blocks, they have to be run again.
std::optional<FailedCase> find_after_earlier(TestRunner& runner, Sweep sweep,
                                             std::size_t wrong) {
  const auto singles =
      with_sums(runner.problem(), singles_of(sweep.blocks[wrong]));
  sweep.blocks.resize(wrong);
  sweep.blocks.insert(sweep.blocks.end(), singles.begin(), singles.end());
  sweep.budget = process::kForever;
  return run_sweep(runner, sweep).failed;
}

}  // namespace

std::vector<Block> blocks_of(const Problem& problem, Range range) {
  static solutions::PerProblem<std::map<std::int64_t, std::vector<Block>>> kept;
  return kept.with(problem, [&](auto& by_end) {
    std::vector<Block>& blocks = by_end[range.most];
    if (!blocks.empty()) return blocks;
    std::vector<Block> bare;
    for (std::int64_t first = range.least; first <= range.most; first += kBlock)
      bare.push_back({first, std::min(first + kBlock - 1, range.most)});
    return blocks = with_sums(problem, bare);
  });
}

std::vector<Block> reversed(std::vector<Block> blocks) {
  std::reverse(blocks.begin(), blocks.end());
  for (Block& block : blocks) std::swap(block.first, block.last);
  return blocks;
}

SweepResult run_sweep(TestRunner& runner, const Sweep& sweep) {
  using process::Ending;
  const std::vector<Block>& blocks = sweep.blocks;
  SweepResult result;
  std::size_t at = 0;
  std::optional<Value> wrong;  // The last answer of a block with a wrong sum.
  const auto done = [&] {
    return static_cast<double>(at) / static_cast<double>(blocks.size());
  };
  Seconds spent{}, spent_before_block{}, longest_block{};
  process::Command command{.words = {"sums"},
                           .input = requests_for(blocks),
                           .limits = runner.limits()};
  command.on_tick = [&](const process::Outcome& so_far) {
    spent = so_far.time_taken();
    if (blocks.front().first < blocks.back().last)
      runner.progress()(
          done(), "every input up to " + format_count(blocks.back().last));
    return sweep.cancelled == nullptr || !*sweep.cancelled;
  };
  // The pace is judged only between blocks: a stall inside one may be a hang.
  command.on_line = [&](std::string_view line) {
    if (wire::Reader reply(line); reply.number() != blocks[at].sum) {
      wrong = take(reply, runner.problem().answer_type.scalar);
      return false;
    }
    result.passed += blocks[at++].count();
    longest_block = std::max(longest_block,
                             spent - std::exchange(spent_before_block, spent));
    return at < blocks.size() && spent < sweep.budget * done() + Seconds(0.5);
  };
  const process::Outcome outcome =
      runner.solution().run(command, BuildKind::kOptimised);
  if (!wrong && outcome.ending == Ending::kStopped) return result;

  const Block& block = blocks[at];
  const Input first = input_of(runner.problem(), block.first);
  if (wrong && block.count() == 1) {
    result.failed = {.failure = {process::Verdict::kWA, ""},
                     .outcome = outcome,
                     .input = first,
                     .returned = abridged(*wrong)};
    return result;
  }
  result.failed = find_in_block(runner, sweep, block);
  if (!result.failed && wrong && blocks.back().count() > 1)
    result.failed = find_after_earlier(runner, sweep, at);
  if (result.failed) return result;
  // A block may be too slow as a whole. But if the others were quick, it hung.
  const bool was_slow = (outcome.ending == Ending::kTimeLimit ||
                         outcome.ending == Ending::kIdleLimit) &&
                        (at == 0 || 10 * longest_block > runner.limits().cpu);
  result.memory_piled_up = outcome.ending == Ending::kMemoryLimit;
  if (!wrong && (was_slow || result.memory_piled_up ||
                 outcome.ending == Ending::kOutputLimit))
    return result;
  process::Failure failure =
      wrong ? process::Failure{process::Verdict::kWA, "a wrong answer"}
            : process::failure_of(outcome, runner.limits());
  failure.cause += fmt::format(", on this or one of the next {} inputs",
                               format_count(block.count() - 1));
  result.failed = {failure, outcome, first};
  return result;
}

}  // namespace memolab::judge
