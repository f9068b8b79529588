#include "harness/tracking/rounds.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

namespace memolab::tracking {
namespace {

// Results are looked at after these rounds only.
constexpr std::array<std::size_t, 12> kLooks{17, 22,  28,  36,  46,  60,
                                             78, 100, 130, 170, 220, 300};

// Every look at every benchmark is a chance of a false alarm, so this risk is
// shared out among them all.
constexpr double kRiskOfAlarm = 0.05;

// Only a benchmark that did change can wrongly be called the same, so this one
// needs no sharing among the others. That halves the rounds.
constexpr double kRiskOfSame = 0.02;

void judge(Contest& contest, const Rounds& rounds) {
  const double risk =
      kRiskOfAlarm / static_cast<double>(kLooks.size() * rounds.benchmarks);
  contest.estimate = paired_estimate(contest.base, contest.head, risk);
  contest.status = status_of(contest.estimate, rounds.threshold);
  if (contest.status != Status::kInconclusive) return;
  const Estimate narrower =
      paired_estimate(contest.base, contest.head, kRiskOfSame);
  if (status_of(narrower, rounds.threshold) == Status::kSame) {
    contest.estimate = narrower;
    contest.status = Status::kSame;
  }
}

void play_pair(const Rounds& rounds, std::size_t benchmark, bool head_first,
               Contest& contest) {
  const auto first = rounds.sample(benchmark, head_first);
  const auto second =
      first ? rounds.sample(benchmark, !head_first) : std::nullopt;
  if (!first || !second) {
    contest.status = Status::kFailed;
    return;
  }
  contest.base.push_back(head_first ? *second : *first);
  contest.head.push_back(head_first ? *first : *second);
}

}  // namespace

std::vector<Contest> play(const Rounds& rounds) {
  std::vector<Contest> contests(rounds.benchmarks);
  std::vector<std::size_t> open(rounds.benchmarks);
  std::iota(open.begin(), open.end(), 0);
  std::mt19937 random(rounds.seed);
  for (std::size_t round = 1; !open.empty(); ++round) {
    const bool last = !rounds.may_go_on(open.size()) || round == kLooks.back();
    const bool look =
        last || std::binary_search(kLooks.begin(), kLooks.end(), round);
    std::shuffle(open.begin(), open.end(), random);
    for (const std::size_t benchmark : open) {
      Contest& contest = contests[benchmark];
      // Tossing for who goes first is what makes the test exact.
      play_pair(rounds, benchmark, random() % 2 == 0, contest);
      if (look && contest.status != Status::kFailed) judge(contest, rounds);
    }
    std::erase_if(open, [&](std::size_t i) {
      return last || contests[i].status != Status::kInconclusive;
    });
  }
  return contests;
}

}  // namespace memolab::tracking
