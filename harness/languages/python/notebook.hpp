// The code in a Jupyter notebook.
#pragma once

#include "harness/solutions/source.hpp"

namespace memolab::languages {

// Its code cells in order. Throws BadInput if it is not a notebook.
void keep_code_cells(Source& source);

}  // namespace memolab::languages
