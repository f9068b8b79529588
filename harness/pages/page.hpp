// One offline HTML file, from embedded styles, scripts and data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/base/json.hpp"

namespace memolab::pages {

struct Page {
  std::string title;  // Ours, never a user's.
  std::string_view style;
  std::vector<std::string_view> modules;  // Each after those that it imports.
  Json data;
};

// Adds the shared style and modules of web/, and the chart library.
std::string html_of(const Page& page);

}  // namespace memolab::pages
