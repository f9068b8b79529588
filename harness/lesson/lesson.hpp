// The classroom page. Everything in it is measured or traced as it is made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/base/progress.hpp"
#include "harness/lesson/plan.hpp"

namespace memolab::lesson {

// Slides beyond those that every problem gets. The script calls `teach` of
// web/lesson.js.
struct Exhibits {
  std::string_view style;
  std::string_view script;
  Json data;
};

std::string lesson_html(const std::vector<Plan>& plans,
                        const Exhibits& exhibits, const Progress& progress);

Json traced(const Solution& solution, const Input& input);

}  // namespace memolab::lesson
