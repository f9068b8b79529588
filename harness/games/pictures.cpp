#include "harness/games/pictures.hpp"

#include <fmt/format.h>

#include "harness/games/pattern.hpp"
#include "harness/games/row.hpp"
#include "variants/can_i_win/problem.hpp"
#include "variants/nim/closed_form.hpp"

namespace memolab::games {
namespace {

constexpr std::int64_t kHeapsInRow = 20;

std::string letters_of(const std::vector<bool>& wins) {
  std::string letters;
  for (const bool won : wins) letters += won ? 'W' : 'L';
  return letters;
}

Json nim_picture() {
  std::vector<bool> wins;
  for (nim::Heap heap = 1; heap <= kHeapsInRow * kHeapsInRow; ++heap)
    wins.push_back(nim::ClosedForm::wins(heap));
  const std::string heaps = letters_of(wins);
  std::vector<std::string> rows;
  for (std::size_t first = 0; first < heaps.size(); first += kHeapsInRow)
    rows.push_back(heaps.substr(first, kHeapsInRow));
  return {{"title", "Nim: stripes"},
          {"rows", rows},
          {"axes", fmt::format("Heaps 1 to {}, {} in a row.", heaps.size(),
                               kHeapsInRow)},
          {"caption", formula_of(find_pattern(nim_rules()))}};
}

Json can_i_win_picture() {
  std::vector<std::string> rows;
  std::size_t losses = 0, multiples = 0;
  for (const Row& row :
       solve_rows(1, can_i_win::Problem::kMostN, no_progress).rows) {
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

Json pictures_json() {
  return Json::array({nim_picture(), can_i_win_picture()});
}

Json formula_section() {
  const Json block{
      {"text",
       "Orange marks a start that the first player loses. A Nim heap depends "
       "on only the three below it, so its outcomes must repeat. In Can I Win "
       "every move changes which moves remain."},
      {"pictures", pictures_json()}};
  return {{"id", "formula"},
          {"name", "Formula"},
          {"title", "Why Nim has a formula, and Can I Win none that we know"},
          {"blocks", Json::array({block})}};
}

}  // namespace memolab::games
