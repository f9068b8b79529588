// What the class plays with and watches. web/games.js puts each on its slide.
#pragma once

#include "harness/lesson/lesson.hpp"

namespace memolab::games {

// For those of the problems that are games.
lesson::Exhibits exhibits_for(const std::vector<const Problem*>& problems);

}  // namespace memolab::games
