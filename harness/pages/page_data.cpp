#include "harness/pages/page_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/catalog/catalog.hpp"
#include "harness/input/standard_inputs.hpp"
#include "harness/measure/oracle.hpp"
#include "harness/solve/pattern.hpp"
#include "harness/solve/row.hpp"

namespace memolab::pages {
namespace {

constexpr std::int64_t kHeapsInRow = 20;

std::string letters_of(const std::vector<bool>& wins) {
  std::string letters;
  for (const bool won : wins) letters += won ? 'W' : 'L';
  return letters;
}

Json nim_picture() {
  const std::string heaps = letters_of(measure::expected_answers(
      Game::kNim, every_heap(1, kHeapsInRow * kHeapsInRow)));
  std::vector<std::string> rows;
  for (std::size_t first = 0; first < heaps.size(); first += kHeapsInRow)
    rows.push_back(heaps.substr(first, kHeapsInRow));
  return {{"title", "Nim: stripes"},
          {"rows", rows},
          {"axes", fmt::format("Heaps 1 to {}, {} in a row.", heaps.size(),
                               kHeapsInRow)},
          {"caption", solve::formula_of(solve::find_pattern({{1, 2, 3}}))}};
}

Json can_i_win_picture() {
  std::vector<std::string> rows;
  std::size_t losses = 0, multiples = 0;
  for (const solve::Row& row :
       solve::solve_rows(1, kLeetCodeN, no_progress).rows) {
    rows.push_back(letters_of(row.wins));
    for (const std::int64_t total : row.losing_totals()) {
      ++losses;
      multiples += row.n % 2 == 0 && total % (row.n + 1) == 0;
    }
  }
  return {
      {"title", "Can I Win: no formula that we know"},
      {"rows", rows},
      {"axes",
       fmt::format("n from 1 to {} downward, the total from 1 to {} across.",
                   rows.size(), rows.back().size())},
      {"caption", fmt::format("Pairing i with n + 1 − i explains {} of these "
                              "{} losses. The others have to be searched for.",
                              multiples, losses)}};
}

}  // namespace

int colour_of(Game game, const std::string& variant) {
  std::vector<std::string> palette;
  for (const catalog::Variant* known : catalog::variants_of(Game::kCanIWin))
    palette.push_back(known->name);
  // Nim's own variants take over the colours of those that it lacks.
  for (const catalog::Variant* known : catalog::variants_of(game)) {
    if (std::find(palette.begin(), palette.end(), known->name) != palette.end())
      continue;
    const auto spare = std::find_if(
        palette.begin(), palette.end(), [&](const std::string& name) {
          return catalog::find_variant(game, name) == nullptr;
        });
    (spare == palette.end() ? palette.emplace_back() : *spare) = known->name;
  }
  return static_cast<int>(std::find(palette.begin(), palette.end(), variant) -
                          palette.begin());
}

Json variants_json() {
  Json variants = Json::array();
  for (const catalog::Variant& variant : catalog::variants()) {
    const catalog::Heading heading = catalog::heading_of(variant.source);
    Json files = Json::array();
    files.push_back({{"path", variant.path()}, {"text", variant.source}});
    if (!variant.core_path.empty())
      files.push_back(
          {{"path", variant.core_path}, {"text", variant.core_source}});
    variants.push_back({{"game", name_of(variant.game)},
                        {"name", variant.name},
                        {"colour", colour_of(variant.game, variant.name)},
                        {"title", heading.title},
                        {"idea", heading.idea},
                        {"bottleneck", heading.bottleneck},
                        {"files", files}});
  }
  return variants;
}

Json pictures_json() {
  return Json::array({nim_picture(), can_i_win_picture()});
}

}  // namespace memolab::pages
