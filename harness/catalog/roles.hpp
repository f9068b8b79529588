// The roles that a problem's variants play in a lesson or a diagnosis.
#pragma once

#include <optional>

#include "harness/catalog/catalog.hpp"

namespace memolab::catalog {

// A problem may lack any of them.
struct Roles {
  std::optional<Solver> naive;
  std::optional<Solver> hashed_memo, memo;  // The last of each.
  std::optional<Solver> table, window;
};

Roles roles_in(const Problem& problem);

}  // namespace memolab::catalog
