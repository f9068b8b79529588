#include "harness/pages/page.hpp"

#include <map>

#include "generated/web_pages.hpp"
#include "harness/base/text.hpp"

namespace memolab::pages {
namespace {

constexpr std::string_view kChartLibrary =
#include "generated/chart.min.js.inc"
    ;

// In one pass, so that nothing filled in is taken for a blank.
std::string filled(
    std::string_view form,
    const std::map<std::string, std::string, std::less<>>& blanks) {
  std::string text;
  for (std::size_t open = 0; (open = form.find("{{")) != std::string::npos;) {
    const std::size_t close = form.find("}}", open);
    text.append(form.substr(0, open))
        .append(blanks.find(form.substr(open + 2, close - open - 2))->second);
    form.remove_prefix(close + 2);
  }
  return text.append(form);
}

}  // namespace

std::string html_of(const Page& page) {
  namespace shared = generated::web_pages;
  // With no "<" in the data, nothing in it can end its element.
  return filled(
      shared::kMarkup,
      {{"title", page.title},
       {"style", std::string(shared::kStyle).append(page.style)},
       {"data", replace_all(json_text(page.data, -1), "<", "\\u003c")},
       {"library", std::string(kChartLibrary)},
       {"script", std::string(page.script)}});
}

}  // namespace memolab::pages
