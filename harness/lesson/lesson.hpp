// The classroom page. Everything in it is measured or traced as it is made.
#pragma once

#include <string>

#include "harness/base/progress.hpp"

namespace memolab::lesson {

std::string lesson_html(const Progress& progress);

}  // namespace memolab::lesson
