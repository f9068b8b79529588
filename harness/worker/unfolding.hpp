// Counts the calls that a memo would make if it forgot everything: those of
// naive recursion, which are far too many to make. A hit stands for as many
// calls as its position took when it was solved.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace memolab::worker {

class Unfolding {
 public:
  void enter(std::uint64_t position);
  void hit();
  void leave();
  double log10_calls() const;

 private:
  struct OpenCall {
    std::uint64_t position = 0;
    long double calls = 1;  // Which holds numbers of 4,900 digits.
  };

  std::vector<OpenCall> open_{{0, 0}};  // The first holds the total.
  std::unordered_map<std::uint64_t, long double> calls_of_;
};

}  // namespace memolab::worker
