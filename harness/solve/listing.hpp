// The catalog, as `list` shows it.
#pragma once

#include <string>

#include "harness/base/json.hpp"

namespace memolab::solve {

std::string listing_text(bool colour);
Json listing_json();

}  // namespace memolab::solve
