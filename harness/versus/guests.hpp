// Lanes for the user's own files.
#pragma once

#include "harness/languages/attempts.hpp"
#include "harness/own/entries.hpp"
#include "harness/race/race.hpp"

namespace memolab::versus {

// One for each attempt. One that can't be built comes with its verdict.
std::vector<race::Lane> lanes_of(const own::Entries& entries);
std::vector<race::Lane> lanes_for(const Words& files,
                                  const languages::Settings& settings,
                                  const languages::Warn& warn);

}  // namespace memolab::versus
