// Inputs of growing size, of the kinds that cost a solution most.
#pragma once

#include "harness/solutions/calls.hpp"

namespace memolab::cause {

using solutions::Profile;

// One input's counts.
struct Counted {
  Input input;
  Profile profile{};
  std::size_t shape = 0;
};

// Of the inputs that it finishes within the budget, up to its first failure.
measure::Replies<Profile> probe(const Solution& solution, const Inputs& inputs,
                                const process::Limits& limits, Seconds budget,
                                const solutions::Recording& recording);

using Shape = std::function<std::optional<Input>(std::int64_t size)>;

class Series {
 public:
  Series(const Solution& solution, const process::Limits& limits);

  // Tries each shape on a few small sizes, and drops those on which it crashes.
  std::vector<Counted> survey();

  const std::vector<std::size_t>& costliest() const {
    return costliest_;
  }                                           // Shapes.
  Inputs inputs_of(std::size_t shape) const;  // Smallest first.

  // Of the costliest shapes, until the steps are too many to count. It ranks
  // them again.
  std::vector<Counted> climb();

 private:
  // It stops at the first that has too many steps, and returns that too.
  std::vector<Counted> count(std::vector<Counted> wanted,
                             const solutions::Recording& recording,
                             std::optional<Counted>& too_costly) const;

  void rank(const std::map<std::size_t, std::uint64_t>& steps);  // By shape.

  const Solution& solution_;
  process::Limits limits_;
  std::vector<Shape> shapes_;
  std::vector<std::size_t> costliest_;
  std::int64_t last_size_;
};

}  // namespace memolab::cause
