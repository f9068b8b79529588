// Inputs like the examples, and within the limits.
#pragma once

#include "harness/inferred/filling.hpp"
#include "harness/inferred/sizes.hpp"

namespace memolab::inferred {

// Each input is checked against the limits. Where none is found, it gives
// nothing.
class Generator {
 public:
  Generator(Arguments arguments, Limits limits);

  std::optional<Input> shaped(Shape shape, std::int64_t size) const;
  std::optional<Input> largest(Shape shape) const;
  std::optional<Input> drawn(std::int64_t size, Random& random) const;

  bool is_bounded() const;  // Every length and number has an upper limit.
  std::string what_grows(Shape shape, std::int64_t size) const;

  const Arguments arguments;
  const Limits limits;

 private:
  using Wanted = std::function<double(const Dimension&, Span allowed)>;

  bool stays(const Dimension& dimension, Shape shape) const;
  std::optional<Spans> sizes_for(const Wanted& wanted) const;
  std::optional<Input> made(const std::optional<Spans>& sizes, Shape shape,
                            Random& random, double reach = Span{}.most) const;

  Limit all_;
  Spans spans_;
  std::vector<Dimension> dimensions_;
};

}  // namespace memolab::inferred
