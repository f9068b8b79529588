// Choosing an input's lengths and numbers, before its lists are filled.
#pragma once

#include "harness/inferred/limit.hpp"

namespace memolab::inferred {

// Something that grows with the size, in the proportion of the largest example.
struct Dimension {
  std::string part;
  std::string meaning;  // the length of nums
  bool is_length = false;
  double in_example = 0;
  double share = 0;  // Of the size. If 0, it stays as it is in the example.

  double at(double size) const;
};

// In the order in which to choose them: each after those that bound it.
std::vector<Dimension> dimensions_of(const Arguments& arguments,
                                     const Limit& limit);

// The largest of the lengths or, if there is no list, of the numbers.
std::int64_t size_of(const Arguments& arguments, const Values& values);

// Gives each dimension the value nearest to `wanted` that the limit allows.
// Nothing if that leads to a contradiction.
std::optional<Spans> choose_sizes(
    const std::vector<Dimension>& dimensions, const Limit& limit, Spans spans,
    const std::function<double(const Dimension&, Span allowed)>& wanted);

}  // namespace memolab::inferred
