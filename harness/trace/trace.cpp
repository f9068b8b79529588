#include "harness/trace/trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/measure/oracle.hpp"
#include "variants/can_i_win/rules.hpp"

namespace memolab::trace {
namespace {

// Builds the tree from the events that worker/observer.hpp prints.
class Reader {
 public:
  explicit Reader(Trace& trace) : trace_(trace) {}

  void read(const std::string& line) {
    std::istringstream fields(line);
    std::string event;
    std::uint64_t number = 0;
    bool won = false;
    fields >> event >> number >> won;
    if (event == "call") {
      trace_.calls.push_back(
          {number, open_, open_ < 0 ? 0 : trace_.calls[open_].depth + 1});
      open_ = static_cast<int>(trace_.calls.size()) - 1;
    } else if (event == "hit") {
      trace_.calls[open_].hit = true;
    } else if (event == "return") {
      close_call(number);
    } else if (event == "store") {
      trace_.writes.push_back({number, won});
      stored_[number] = won;
      if (open_ >= 0) trace_.calls[open_].stored = true;
    } else if (event == "many") {
      trace_.writes.push_back({0, false, number});
    } else {
      trace_.totals = measure::parse_counted(line);
    }
  }

 private:
  void close_call(std::uint64_t calls_so_far) {
    Call& call = trace_.calls[open_];
    const Below& below = below_[open_];
    call.calls = calls_so_far - open_;
    call.not_drawn = call.calls - 1 - below.calls;
    if (stored_.contains(call.position)) {
      call.won = stored_[call.position];
    } else if (call.calls == 1) {
      call.won = trace_.solver.game() == Game::kNim &&
                 call.position > 0;  // A base case.
    } else if (below.has_loss || (call.not_drawn == 0 && below.all_known)) {
      call.won = below.has_loss;
    }
    open_ = call.parent;
    Below& siblings = below_[open_];
    siblings = {siblings.calls + call.calls,
                siblings.has_loss || call.won == false,
                siblings.all_known && call.won.has_value()};
  }

  struct Below {
    std::uint64_t calls = 0;
    bool has_loss = false;
    bool all_known = true;
  };

  Trace& trace_;
  int open_ = -1;
  std::map<int, Below> below_;
  std::map<Position, bool> stored_;
};

}  // namespace

std::string Trace::label(Position position) const {
  if (solver.game() == Game::kNim) return count_of(position, "stone");
  std::vector<int> used;
  for (int number = 1; number <= input.size; ++number) {
    if ((position & can_i_win::bit(number)) != 0) used.push_back(number);
  }
  const std::int64_t remaining = input.total - can_i_win::sum_of(position);
  return fmt::format(
      "used {{{}}}, {}", fmt::join(used, ","),
      remaining > 0 ? fmt::format("{} to go", remaining) : "total reached");
}

std::uint64_t Trace::steps_cut() const {
  if (totals.counts.calls > 0) return totals.counts.calls - calls.size();
  std::uint64_t drawn = 0;
  for (const Write& write : writes)
    drawn += std::max<std::uint64_t>(write.many, 1);
  return totals.counts.states - std::min(drawn, totals.counts.states);
}

Trace trace(const catalog::Solver& solver, Input input, std::int64_t most_steps,
            const process::Limits& limits) {
  const Game game = solver.game();
  require_size(game, input, solver.variant->largest, solver.variant->name);
  if (game == Game::kCanIWin)
    require_size(game, input, can_i_win::kLargestInSet, "trace");
  if (most_steps < 1 || most_steps > kMostSteps)
    throw BadInput("the steps must be from 1 to " + format_count(kMostSteps));
  measure::require_room(solver.id(), game, input);

  process::Command command =
      measure::worker_command("count", {solver.id(), {input}, limits});
  command.words.push_back(fmt::format("--steps={}", most_steps));
  const process::Outcome outcome = process::run(command);
  if (!outcome.succeeded()) {
    throw CannotWork(fmt::format("{} did not finish: {}", solver.label(),
                                 process::failure_of(outcome, limits).cause),
                     "a smaller input");
  }
  Trace trace{solver, input, {}, {}, {}};
  Reader reader(trace);
  for (const std::string& line : lines_of(outcome.out)) reader.read(line);
  if (!trace.calls.empty())
    trace.calls.front().won = trace.totals.first_player_wins;
  return trace;
}

}  // namespace memolab::trace
