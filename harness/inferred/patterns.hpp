// The regularities that random cells almost never have.
#pragma once

#include "harness/inferred/filling.hpp"

namespace memolab::inferred {

// Changes cells, and no row's length. `before` is the argument before this one.
void add_pattern(Rows& rows, Style::Pattern pattern, const Rows& before,
                 Random& random);

}  // namespace memolab::inferred
