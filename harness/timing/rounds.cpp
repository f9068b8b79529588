#include "harness/timing/rounds.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace memolab::timing {
namespace {

struct Round {
  Contest* contest = nullptr;
  std::size_t number = 0;  // From 0.
  std::vector<Contender*> contenders{};
  double seconds = 0;  // Expected.

  // The doubts of all questions add up to the least if each gets rounds in
  // inverse proportion to the root of what a round costs it.
  double lateness() const {
    const auto questions = std::max<double>(contest->open.size(), 1);
    return static_cast<double>(number) * std::sqrt(seconds / questions);
  }
};

Round next_round_of(Contest& contest, bool only_if_owed) {
  Round round{&contest};
  std::vector<bool> is_asked_about(contest.contenders.size());
  for (const Question& question : contest.open)
    is_asked_about[question.base] = is_asked_about[question.other] = true;
  for (std::size_t i = 0; i < contest.contenders.size(); ++i) {
    Contender& one = contest.contenders[i];
    const bool is_owed = one.samples.size() < one.fewest_rounds;
    if (one.failed || !(is_owed || (is_asked_about[i] && !only_if_owed)))
      continue;
    round.contenders.push_back(&one);
    round.number = one.samples.size();
    round.seconds +=
        kShortestTurn.count() + (one.samples.empty() ? 0 : one.samples.front());
  }
  return round;
}

// Tossing for who goes first is what makes the intervals exact.
void play(Round round, std::mt19937& random) {
  std::map<std::string, unsigned> places;
  for (const Contender* one : round.contenders) places[one->group] = random();
  std::shuffle(round.contenders.begin(), round.contenders.end(), random);
  std::stable_sort(round.contenders.begin(), round.contenders.end(),
                   [&](const Contender* one, const Contender* other) {
                     return places[one->group] < places[other->group];
                   });
  for (Contender* one : round.contenders) {
    const std::optional<double> seconds = one->time();
    one->failed = !seconds;
    if (seconds) one->samples.push_back(*seconds);
  }
  const std::size_t played = round.number + 1;
  const bool looks = std::binary_search(kLooks.begin(), kLooks.end(), played);
  std::erase_if(round.contest->open, [&](const Question& question) {
    const Contender &base = round.contest->contenders[question.base],
                    &other = round.contest->contenders[question.other];
    return base.failed || other.failed || played == kLooks.back() ||
           (looks && question.is_answered(base.samples, other.samples));
  });
}

}  // namespace

bool is_clear(const Samples& base, const Samples& other) {
  // With as little doubt as the second, the truth lies on the margin, and no
  // verdict will come.
  constexpr double kMostDoubt = 0.1, kLeastDoubt = 0.02;
  const Ratio ratio = ratio_of(base, other);
  return ratio.doubt() < (relation_of(ratio) == Relation::kUnsettled
                              ? kLeastDoubt
                              : kMostDoubt);
}

MayGoOn within(Seconds budget, const Progress& progress) {
  return [=, start = std::chrono::steady_clock::now(),
          at_first = std::size_t{1}](std::size_t open) mutable {
    at_first = std::max(at_first, open);
    const double spent = (std::chrono::steady_clock::now() - start) / budget;
    progress(
        std::clamp(
            spent,
            1 - static_cast<double>(open) / static_cast<double>(at_first), 1.0),
        "timing: " + count_of(open, "ratio") + " still open");
    return spent < 1;
  };
}

void take_turns(std::vector<Contest>& contests, const MayGoOn& may_go_on,
                unsigned seed) {
  std::mt19937 random(seed);
  for (bool has_time = true;;) {
    std::size_t open = 0;
    for (const Contest& contest : contests) open += contest.open.size();
    has_time = has_time && may_go_on(open);
    std::optional<Round> next;
    for (Contest& contest : contests) {
      const Round round = next_round_of(contest, !has_time);
      if (!round.contenders.empty() &&
          (!next || round.lateness() < next->lateness()))
        next = round;
    }
    if (!next) return;
    play(*next, random);
  }
}

}  // namespace memolab::timing
