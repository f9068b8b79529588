// A real slowdown of known size, which prove-compare.js patches into variants.
//
// As a variant's first member it is built first and destroyed last. It then
// spins for the share of its life that MEMOLAB_DRAG_<name> gives in percent.
//
// The patch alone can change how a variant is optimised by more than 10%, so
// both sides carry it, and differ only in the value of drag_is_on.
#pragma once

#include <chrono>
#include <cstdlib>
#include <string>

inline volatile int drag_is_on = -1;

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
    const char* percent =
        std::getenv((std::string("MEMOLAB_DRAG_") + kName).c_str());
    return percent == nullptr || drag_is_on < 0 ? 0 : std::atof(percent) / 100;
  }

  Clock::time_point start_ = Clock::now();
};
