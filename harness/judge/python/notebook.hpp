// The code in a Jupyter notebook.
#pragma once

#include "harness/judge/source.hpp"

namespace memolab::judge {

// Its code cells in order. Throws BadInput if it is not a notebook.
Source code_of_notebook(const fs::path& file, const std::string& text);

}  // namespace memolab::judge
