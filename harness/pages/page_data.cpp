#include "harness/pages/page_data.hpp"

#include <algorithm>

#include "harness/catalog/catalog.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::pages {

int colour_of(const Problem& problem, const std::string& variant) {
  for (int i = 0; i < std::ssize(problem.solutions); ++i) {
    if (problem.solutions[i]->traits.name == variant) return i;
  }
  std::vector<std::string> palette;
  for (const catalog::Variant* known :
       catalog::variants_of(catalog::problems().front()))
    palette.push_back(known->name);
  // A problem's own variants take over the colours of those that it lacks.
  for (const catalog::Variant* known : catalog::variants_of(problem)) {
    if (std::find(palette.begin(), palette.end(), known->name) != palette.end())
      continue;
    const auto spare = std::find_if(
        palette.begin(), palette.end(), [&](const std::string& name) {
          return catalog::find_variant(problem, name) == nullptr;
        });
    (spare == palette.end() ? palette.emplace_back() : *spare) = known->name;
  }
  return static_cast<int>(std::find(palette.begin(), palette.end(), variant) -
                          palette.begin());
}

Json variant_json(const catalog::Variant& variant) {
  const catalog::Heading heading = catalog::heading_of(variant.source);
  Json files = Json::array();
  files.push_back({{"path", variant.path()}, {"text", variant.source}});
  if (!variant.core_path.empty())
    files.push_back(
        {{"path", variant.core_path}, {"text", variant.core_source}});
  return {{"game", variant.problem->name},
          {"name", variant.name},
          {"colour", colour_of(*variant.problem, variant.name)},
          {"title", heading.title},
          {"idea", heading.idea},
          {"bottleneck", heading.bottleneck},
          {"files", files}};
}

Json variants_json() {
  Json variants = Json::array();
  for (const catalog::Variant& variant : catalog::variants())
    variants.push_back(variant_json(variant));
  return variants;
}

}  // namespace memolab::pages
