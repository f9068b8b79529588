// What both pages show: the variants' sources.
#pragma once

#include <string>

#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab::pages {

// A variant's place in the palette. A name has one colour in every problem.
int colour_of(const Problem& problem, const std::string& variant);

// See Variant in web/code.js.
Json variant_json(const catalog::Variant& variant);
Json variants_json();

}  // namespace memolab::pages
