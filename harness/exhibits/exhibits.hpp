// What the class plays with and watches. web/games.js puts each on its slide.
#pragma once

#include "harness/lesson/lesson.hpp"

namespace memolab::exhibits {

// For those of the problems that are games.
lesson::Exhibits exhibits_for(const std::vector<const Problem*>& problems);

}  // namespace memolab::exhibits
