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

  using Wanted = std::function<double(const Dimension&, Span allowed)>;

  std::optional<Input> shaped(Shape shape, std::int64_t size) const;
  std::optional<Input> largest(const Styles& styles) const;
  std::optional<Input> drawn(std::int64_t size, Random& random) const;
  std::optional<Input> made(const Wanted& wanted, const Styles& styles,
                            Random& random) const {
    return made(sizes_for(wanted), styles, random);
  }

  Styles all_in(const Style& style) const { return {arguments.size(), style}; }
  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  Span span_of(const std::string& part) const {
    return Term{.name = part}.within(spans_);
  }
  // A length or a number that has no upper limit; empty if there is none.
  std::string first_unbounded() const;
  std::string what_grows(Shape shape, std::int64_t size) const;

  const Arguments arguments;
  const Limits limits;

 private:
  bool stays(const Dimension& dimension, Shape shape) const;
  std::optional<Spans> sizes_for(const Wanted& wanted) const;
  std::optional<Input> made(const std::optional<Spans>& sizes,
                            const Styles& styles, Random& random) const;

  Limit all_;
  Spans spans_;
  std::vector<Dimension> dimensions_;
};

}  // namespace memolab::inferred
