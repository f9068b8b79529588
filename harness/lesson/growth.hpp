// How the work of each step grows with its input.
#pragma once

#include "harness/base/json.hpp"
#include "harness/lesson/plan.hpp"

namespace memolab::lesson {

struct Growth {
  Json slide{};  // See Growth in web/types.js. Null if nothing was counted.
  std::optional<Input>
      affordable{};  // The largest that the first step finished.
};

Growth growth_of(const Plan& plan);

}  // namespace memolab::lesson
