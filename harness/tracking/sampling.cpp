#include "harness/tracking/sampling.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

namespace memolab::tracking {
namespace {

// Results are looked at after these rounds only, and when sampling ends.
constexpr std::array<std::size_t, 19> kCheckpoints{
    18,  26,   38,   55,   80,   115,  165,  240,   350,  500,
    730, 1050, 1500, 2200, 3200, 4700, 7000, 11000, 20000};

// Every look at every benchmark is a chance of a false alarm, so this risk is
// shared out among them all.
constexpr double kRiskOfAlarm = 0.05;

// That a benchmark which changed by the threshold is called the same, at any
// look. Only one end of an interval can make that mistake.
constexpr double kRiskOfSame = 0.01;

void decide(PairedSamples& samples, const Sampling& sampling) {
  constexpr auto kLooks = static_cast<double>(kCheckpoints.size());
  const double risk =
      kRiskOfAlarm / kLooks / static_cast<double>(sampling.benchmarks);
  samples.estimate = paired_estimate(samples.base, samples.head, risk);
  samples.status = status_of(samples.estimate, sampling.threshold);
  if (samples.status == ChangeStatus::kSlower ||
      samples.status == ChangeStatus::kFaster)
    return;
  const Estimate for_same =
      paired_estimate(samples.base, samples.head, 2 * kRiskOfSame / kLooks);
  const bool is_same =
      status_of(for_same, sampling.threshold) == ChangeStatus::kSame;
  if (is_same) samples.estimate = for_same;
  samples.status = is_same ? ChangeStatus::kSame : ChangeStatus::kInconclusive;
}

void sample_pair(const Sampling& sampling, std::size_t benchmark,
                 bool head_first, PairedSamples& samples) {
  const auto first = sampling.sample(benchmark, head_first);
  const auto second =
      first ? sampling.sample(benchmark, !head_first) : std::nullopt;
  if (!first || !second) {
    samples.status = ChangeStatus::kFailed;
    return;
  }
  samples.base.push_back(head_first ? *second : *first);
  samples.head.push_back(head_first ? *first : *second);
}

}  // namespace

std::vector<PairedSamples> sample_pairs(const Sampling& sampling) {
  std::vector<PairedSamples> all(sampling.benchmarks);
  std::vector<std::size_t> open(sampling.benchmarks);
  std::iota(open.begin(), open.end(), 0);
  std::mt19937 random(sampling.seed);
  for (std::size_t round = 1; !open.empty(); ++round) {
    const bool last =
        !sampling.may_go_on(open.size()) || round == kCheckpoints.back();
    const bool look = last || std::binary_search(kCheckpoints.begin(),
                                                 kCheckpoints.end(), round);
    std::shuffle(open.begin(), open.end(), random);
    for (const std::size_t benchmark : open) {
      PairedSamples& samples = all[benchmark];
      // Tossing for who goes first is what makes the test exact.
      sample_pair(sampling, benchmark, random() % 2 == 0, samples);
      if (look && samples.status != ChangeStatus::kFailed)
        decide(samples, sampling);
    }
    std::erase_if(open, [&](std::size_t i) {
      return last || all[i].status != ChangeStatus::kInconclusive;
    });
  }
  return all;
}

}  // namespace memolab::tracking
