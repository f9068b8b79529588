// One offline HTML file, from embedded styles, scripts and data.
#pragma once

#include <string>
#include <string_view>

#include "harness/base/json.hpp"

namespace memolab::pages {

struct Page {
  std::string title;  // Ours, never a user's.
  std::string style;
  std::string_view script;
  Json data;
};

// Adds the shared style of web/, and the chart library.
std::string html_of(const Page& page);

}  // namespace memolab::pages
