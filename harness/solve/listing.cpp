#include "harness/solve/listing.hpp"

#include <fmt/format.h>

#include <limits>

#include "harness/base/units.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/view/table.hpp"

namespace memolab::solve {
namespace {

std::string largest_text(std::int64_t largest) {
  const std::int64_t short_by =
      std::numeric_limits<std::int64_t>::max() - largest;
  return short_by < 9 ? fmt::format("2^63-{}", short_by + 1)
                      : format_count(largest);
}

}  // namespace

std::string listing_text(const std::vector<folder::Manifest>& folders,
                         bool colour) {
  std::string text;
  for (const Problem& problem : catalog::problems()) {
    view::Table table{fmt::format("{} ({})", problem.title, problem.name),
                      {"variant", "maps", "largest", "idea"},
                      "llrl"};
    for (const catalog::Variant* variant : catalog::variants_of(problem)) {
      table.rows.push_back({variant->name, variant->each_map ? "each" : "",
                            largest_text(variant->largest),
                            catalog::heading_of(variant->source).idea});
    }
    table.notes = {problem.statement,
                   "The judge's limits: " + limits_text(problem) + "."};
    if (!problem.details.remark.empty())
      table.notes.push_back(problem.details.remark);
    text += view::as_text(table, colour) + "\n";
  }
  view::Table more{"More problems, each with solutions in Python and C++",
                   {"problem", "LeetCode", "title"},
                   "lrl"};
  for (const folder::Manifest& one : folders)
    more.rows.push_back({one.name(),
                         one.leetcode != 0 ? std::to_string(one.leetcode) : "",
                         one.title});
  text += view::as_text(more, colour) + "\n";
  view::Table maps{"Maps (the first is the default)",
                   {"map", "type", "how it works"},
                   "lll"};
  for (const catalog::Map& map : catalog::maps()) {
    const catalog::Heading heading = catalog::heading_of(map.source);
    maps.rows.push_back({map.name, heading.title, heading.idea});
  }
  for (const catalog::MissingMap& map : catalog::missing_maps())
    maps.notes.push_back("Note: " + map.note() + ".");
  return text + view::as_text(maps, colour);
}

Json listing_json(const std::vector<folder::Manifest>& folders) {
  Json listing{{"problems", Json::array()},
               {"variants", Json::array()},
               {"maps", Json::array()}};
  for (const Problem& problem : catalog::problems()) {
    listing["problems"].push_back(
        {{"name", problem.name},
         {"title", problem.title},
         {"statement", problem.statement},
         {"leetcode", problem.leetcode != 0 ? Json(problem.leetcode) : Json()},
         {"method", problem.method},
         {"limits", limits_text(problem)}});
  }
  listing["folders"] = Json::array();
  for (const folder::Manifest& one : folders) {
    listing["folders"].push_back(
        {{"name", one.name()},
         {"title", one.title},
         {"leetcode", one.leetcode != 0 ? Json(one.leetcode) : Json()},
         {"signature", one.signature.text},
         {"path", one.folder.string()}});
  }
  Json map_names = Json::array();
  for (const catalog::Map& map : catalog::maps()) {
    map_names.push_back(map.name);
    listing["maps"].push_back(
        {{"name", map.name}, {"type", catalog::heading_of(map.source).title}});
  }
  for (const catalog::Variant& variant : catalog::variants()) {
    const catalog::Heading heading = catalog::heading_of(variant.source);
    listing["variants"].push_back(
        {{"game", variant.problem->name},
         {"name", variant.name},
         {"maps", variant.each_map ? map_names : Json::array()},
         {"target", variant.target()},
         {"program", variant.problem->name + "_" + variant.name},
         {"largest_input", variant.largest},
         {"idea", heading.idea},
         {"time", heading.time},
         {"space", heading.space}});
  }
  return listing;
}

}  // namespace memolab::solve
