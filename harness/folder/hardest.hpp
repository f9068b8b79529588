// Which inputs make a folder's slower solutions work hardest.
#pragma once

#include "harness/folder/contents.hpp"

namespace memolab::folder {

// The hardest first, by counted steps. If the first solution can't finish some
// of them, only those.
Inputs hardest_among(const Inputs& inputs, const Contents& contents);

}  // namespace memolab::folder
