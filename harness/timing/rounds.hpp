// Timing things in turns, for as long as a question about them is open.
//
// A machine's speed changes from second to second. Two times that were taken
// one after the other have met the same speed, so their ratio can be trusted
// where neither time can.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <random>

#include "harness/base/progress.hpp"
#include "harness/base/units.hpp"
#include "harness/timing/interval.hpp"

namespace memolab::timing {

// What a turn costs however quick its contender is: a process must start.
inline constexpr Seconds kShortestTurn{0.007};

// It takes part in each round until it drops out, so samples with one index are
// from one round.
struct Contender {
  std::function<std::optional<double>()> time;  // Nothing if it fails.
  std::size_t fewest_rounds = 1;
  std::string group{};  // Those of one group stay side by side in a round.
  Samples samples{};
  bool failed = false;
};

// How does `other` compare with `base`? Both are indices of contenders.
struct Question {
  std::size_t base = 0, other = 0;
  std::function<bool(const Samples& base, const Samples& other)> is_answered;
};

// The usual answer: settled, and known to within a tenth.
bool is_clear(const Samples& base, const Samples& other);

// Things that are timed on one input.
struct Contest {
  std::vector<Contender> contenders{};
  std::vector<Question> open{};
};

// Questions are put after these rounds only, since each look is a chance of a
// wrong answer. The last ends every question.
inline constexpr std::array<std::size_t, 24> kLooks{
    3,   4,   6,   9,   13,   18,   26,   38,   55,   80,   115,   165,
    240, 350, 500, 730, 1050, 1500, 2200, 3200, 4700, 7000, 11000, 20000};

// Asked before each round, with the count of open questions. After a no, only
// the fewest rounds are played out.
using MayGoOn = std::function<bool(std::size_t open)>;

MayGoOn within(Seconds budget, const Progress& progress = no_progress);

// The contests' rounds are mixed, so that each meets all of the machine's
// moods.
void take_turns(std::vector<Contest>& contests, const MayGoOn& may_go_on,
                unsigned seed = std::random_device()());

}  // namespace memolab::timing
