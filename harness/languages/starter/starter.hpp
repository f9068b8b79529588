// A file to write a solution in, which runs the problem's examples by itself.
#pragma once

#include "harness/languages/starter/form.hpp"

namespace memolab::languages {

// A file that says this needs no note on its main. python/kit/outliner.py looks
// for it too.
inline constexpr const char* kExamplesMark = "memolab does not run";

std::string starter_in(const Form& form, const Problem& problem);

}  // namespace memolab::languages
