// What one line of a statement's limits asks of an input.
#pragma once

#include <set>

#include "harness/inferred/argument.hpp"
#include "harness/inferred/term.hpp"

namespace memolab::inferred {

struct Property {
  // Distinct, rising and falling are about cells or, if it has them, rows. A
  // tree is given by its edges.
  enum Kind { kChoices, kDistinct, kRising, kFalling, kTree };

  std::size_t argument = 0;
  Kind kind = kChoices;
  std::set<std::int64_t> choices{};
};

struct Limit {
  std::string text;
  std::vector<Relation> relations{};
  std::vector<Property> properties{};
};
using Limits = std::vector<Limit>;

// All that the limits ask, as one.
Limit joined(const Limits& limits);

// What the relations alone allow.
Spans spans_of(const Limit& limit, const Arguments& arguments);

// The text of the first limit that the values break; empty if there is none.
std::string first_broken(const Limits& limits, const Arguments& arguments,
                         const Values& values);

}  // namespace memolab::inferred
