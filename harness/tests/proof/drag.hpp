// A real slowdown of known size, which prove-compare.js patches into variants.
//
// As a variant's first member it is built first and destroyed last. It then
// spins for the share of its life that DRAG_<name> gives in percent.
#pragma once

#include <chrono>
#include <cstdlib>

template <char kName>
class Drag {
 public:
  ~Drag() {
    static const double kShare = share();
    const auto now = Clock::now();
    while (Clock::now() - now < (now - start_) * kShare) {
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  static double share() {
    const char name[] = {'D', 'R', 'A', 'G', '_', kName, '\0'};  // NOLINT
    const char* percent = std::getenv(name);
    return percent == nullptr ? 0 : std::atof(percent) / 100;
  }

  Clock::time_point start_ = Clock::now();
};
