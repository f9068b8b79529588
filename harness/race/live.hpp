// A race on a terminal, redrawn in place as it runs.
#pragma once

#include <chrono>
#include <string>

#include "harness/race/race.hpp"

namespace memolab::race {

class LiveView {
 public:
  void draw(const Race& race);

 private:
  int lines_drawn_ = 0;
  std::string frame_;
};

}  // namespace memolab::race
