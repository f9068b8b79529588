// Arithmetic in a limit, worked out on ranges.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/text.hpp"

namespace memolab::inferred {

struct Span {
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
};
using Spans = std::map<std::string, Span>;  // By the names of argument.hpp.

struct Term {
  std::string sign{};  // + - * / ^ min max; empty for a number or a name.
  std::string name{};
  double number = 0;
  std::vector<Term> parts{};

  Span within(const Spans& spans) const;  // A name that it lacks is unbounded.
  Words names() const;
};

struct Relation {
  enum Kind { kAtMost, kBelow, kDiffers };

  Term left;
  Kind kind = kAtMost;
  Term right;

  bool holds(double one, double other) const;
};

// From a name as it is written to one of argument.hpp; empty if there is none.
using Resolve = std::function<std::string(const std::string& written)>;

// Of a chain such as `1 <= m, n <= 5 * 10^4`. Nothing if it is none.
std::optional<std::vector<Relation>> relations_in(const std::string& text,
                                                  const Resolve& resolve);

// Narrows the span of each name that stands alone on a side.
void narrow(Spans& spans, const std::vector<Relation>& relations);

}  // namespace memolab::inferred
