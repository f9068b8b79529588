// One offline HTML file, from embedded styles, scripts and data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/base/json.hpp"

namespace memolab::pages {

struct Page {
  std::string title;  // Ours, never a user's.
  std::string style;
  std::vector<std::string_view> modules;  // Each after those that it imports.
  Json data;
};

// A page opened from a file can't import, so its modules share one scope.
// Throws if two of them declare the same name, which would break the page.
std::string joined(const std::vector<std::string_view>& modules);

// Adds the shared style and modules of web/, and the chart library.
std::string html_of(const Page& page);

}  // namespace memolab::pages
