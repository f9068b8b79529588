#include "harness/games/pattern.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/games/row.hpp"
#include "harness/input/numbers.hpp"
#include "harness/view/terminal.hpp"
#include "variants/nim/rules.hpp"

namespace memolab::games {
namespace {

constexpr std::int64_t kHeapsDrawn = 280;
constexpr std::size_t kNumbersListed = 24;

// Who wins each heap, worked out as far as it is asked for.
class Strip {
 public:
  explicit Strip(const TakeAway& game)
      : moves_(game.moves),
        won_(game.moves.front(), static_cast<char>(game.misere)) {}

  // The outcomes from `heap` on, as many as the largest move: all that the
  // later ones depend on.
  const char* window(std::int64_t heap) {
    if (heap + width() > known_) extend(2 * heap + width());
    return &won_[heap];
  }

  bool wins(std::int64_t heap) { return *window(heap) != 0; }
  std::int64_t width() const { return moves_.back(); }

 private:
  // A lost heap makes a win of every heap that can move to it.
  void extend(std::int64_t end) {
    constexpr std::int64_t kMostAtOnce = 1 << 20;
    end = std::min(end, known_ + kMostAtOnce);
    won_.resize(end + width());
    for (; known_ < end; ++known_) {
      if (won_[known_] != 0) continue;
      for (const std::int64_t move : moves_) won_[known_ + move] = 1;
    }
  }

  std::vector<std::int64_t> moves_;
  std::vector<char> won_;
  std::int64_t known_ = 0;
};

std::string listed(std::vector<std::int64_t> numbers, const char* conjunction) {
  if (numbers.size() <= kNumbersListed)
    return numbers_in_words(numbers, conjunction);
  return fmt::format(
      "{} {} {} more (--json lists them)",
      fmt::join(numbers.begin(), numbers.begin() + kNumbersListed / 2, ", "),
      conjunction, format_count(numbers.size() - kNumbersListed / 2));
}

}  // namespace

TakeAway nim_rules() {
  return {parse_moves(fmt::format("1-{}", nim::kMostTaken))};
}

std::vector<std::int64_t> parse_moves(const std::string& text) {
  std::string list = replace_all(text, "..", "-");
  std::replace_if(
      list.begin(), list.end(),
      [](char letter) {
        return contains(" ;{}[]", {&letter, 1});
      },
      ',');
  std::set<std::int64_t> moves;
  for (const std::string& item : split(list, ',')) {
    if (item.empty()) continue;
    // "1,000" would otherwise quietly be two moves.
    if (item.starts_with('0'))
      throw BadInput("'" + item + "' is no move: one takes at least 1 stone",
                     "--moves 1,3,4");
    const std::size_t dash = item.find('-', 1);
    const std::int64_t first = parse_count(item.substr(0, dash));
    const std::int64_t last =
        dash == std::string::npos ? first : parse_count(item.substr(dash + 1));
    if (first < 1 || first > last || last > kLargestMove) {
      throw BadInput(fmt::format("a move takes from 1 to {} stones, but got {}",
                                 kLargestMove, item),
                     "--moves 1,3,4");
    }
    for (std::int64_t move = first; move <= last; ++move) moves.insert(move);
  }
  if (moves.empty() || moves.size() > kMostMoves) {
    throw BadInput(fmt::format("there can be 1 to {} moves, but got {}",
                               kMostMoves, moves.size()),
                   "--moves 1,3,4");
  }
  return {moves.begin(), moves.end()};
}

Pattern find_pattern(const TakeAway& game, std::int64_t most_steps) {
  if (most_steps < 1 || most_steps > kMostSteps) {
    throw BadInput("the steps must be from 1 to " + format_count(kMostSteps));
  }
  Strip strip(game);
  Pattern pattern{game};
  // Brent's method: compare each window with the one at the last power of two.
  std::int64_t mark = 0;
  while (pattern.period == 0 && pattern.steps < most_steps) {
    const std::int64_t heap = ++pattern.steps;
    const char* window = strip.window(heap);
    if (std::memcmp(window, window - (heap - mark), strip.width()) == 0) {
      pattern.period = heap - mark;
    } else if (heap >= 2 * mark) {
      mark = heap;
    }
  }
  for (std::int64_t heap = 0; heap < kHeapsDrawn; ++heap)
    pattern.wins.push_back(strip.wins(heap));
  if (pattern.period == 0) return pattern;

  while (mark > 0 &&
         strip.wins(mark - 1) == strip.wins(mark - 1 + pattern.period))
    --mark;
  pattern.preperiod = mark;
  for (std::int64_t heap = 0; heap < mark + pattern.period; ++heap) {
    if (strip.wins(heap)) continue;
    if (heap < mark) {
      pattern.early_losses.push_back(heap);
    } else {
      pattern.losing_residues.push_back(heap % pattern.period);
    }
  }
  std::sort(pattern.losing_residues.begin(), pattern.losing_residues.end());
  return pattern;
}

std::string formula_of(const Pattern& pattern) {
  if (pattern.period == 0) {
    return fmt::format(
        "No period showed within {}. There is one, since there are only so "
        "many windows; a larger --max-steps may find it.",
        count_of(pattern.steps, "step"));
  }
  const std::string rule =
      fmt::format("player to move loses exactly when stones mod {} is {}.",
                  pattern.period, listed(pattern.losing_residues, "or"));
  if (pattern.preperiod == 0) return "The " + rule;
  return fmt::format(
      "From heap {} on, the {} Below that, {}.", pattern.preperiod, rule,
      pattern.early_losses.empty()
          ? "every heap wins"
          : "the lost heaps are " + listed(pattern.early_losses, "and"));
}

std::string as_text(const Pattern& pattern) {
  // With whole periods on a line, the pattern shows as columns.
  constexpr std::int64_t kWidest = 70;
  const bool fits = pattern.period > 0 && pattern.period <= kWidest;
  const std::int64_t width =
      fits ? kWidest / pattern.period * pattern.period : kWidest;
  std::string text = view::paragraph(
      fmt::format("Take {}; whoever can't move {}.",
                  numbers_in_words(pattern.game.moves, "or"),
                  pattern.game.misere ? "wins (misère play)" : "loses"));
  text += strip_text({pattern.wins.begin(), pattern.wins.begin() + 4 * width},
                     0, width);
  if (pattern.period > 0) {
    text += view::paragraph(fmt::format(
        "The window repeated after {}, which proves a period of {}.",
        count_of(pattern.steps, "step"), format_count(pattern.period)));
  }
  return text + view::paragraph(formula_of(pattern));
}

Json as_json(const Pattern& pattern) {
  const bool found = pattern.period > 0;
  return {{"moves", pattern.game.moves},
          {"misere", pattern.game.misere},
          {"steps", pattern.steps},
          {"preperiod", found ? Json(pattern.preperiod) : Json()},
          {"period", found ? Json(pattern.period) : Json()},
          {"losing_residues", pattern.losing_residues},
          {"early_losses", pattern.early_losses},
          {"formula", formula_of(pattern)}};
}

}  // namespace memolab::games
