// The pages that a platform makes from what was typed into a form.
#pragma once

#include <string>

namespace memolab::mark {

// What was typed, with its line breaks, and without the platform's heading.
std::string text_of_html(const std::string& utf8);

}  // namespace memolab::mark
