// What both pages show: the variants' sources, and who wins each game.
#pragma once

#include <string>

#include "harness/base/json.hpp"
#include "harness/input/game.hpp"

namespace memolab::pages {

// A variant's place in the palette. A name has one colour in both games.
int colour_of(Game game, const std::string& variant);

Json variants_json();
Json pictures_json();

}  // namespace memolab::pages
