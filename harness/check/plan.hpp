// The inputs that every solver of a problem is offered.
#pragma once

#include "harness/catalog/inputs.hpp"

namespace memolab::check {

struct Plan {
  explicit Plan(const Problem& problem);

  Domain domain;
  Inputs small;    // For every solver, however slow.
  Inputs edges;    // With the hard ones; only if there is no domain to walk.
  Inputs further;  // The rest of the domain, or else seeded inputs.
  Inputs large;    // To compare counts on.
  Input standard;
};

}  // namespace memolab::check
