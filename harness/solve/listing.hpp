// The catalog, as `list` shows it.
#pragma once

#include <string>

#include "harness/base/json.hpp"
#include "harness/folder/manifest.hpp"

namespace memolab::solve {

std::string listing_text(const std::vector<folder::Manifest>& folders,
                         bool colour);
Json listing_json(const std::vector<folder::Manifest>& folders);

}  // namespace memolab::solve
