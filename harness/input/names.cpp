#include "harness/input/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab {
namespace {

std::size_t typos_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t best = std::min(
          {row[i] + 1, row[i - 1] + 1, diagonal + (letter != to[i - 1])});
      diagonal = std::exchange(row[i], best);
    }
  }
  return row.back();
}

}  // namespace

std::string squash(std::string_view name) {
  std::string squashed = lower(name);
  std::erase_if(squashed,
                [](unsigned char letter) { return !std::isalnum(letter); });
  return squashed;
}

std::size_t choose_name(std::string_view typed,
                        const std::vector<std::string>& names,
                        std::string_view kind) {
  const std::string wanted = squash(typed);
  std::vector<std::string> near;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string name = squash(names[i]);
    if (name == wanted) return i;
    if (contains(name, wanted) || typos_between(name, wanted) <= 2) {
      near.push_back(names[i]);
    }
  }
  throw BadInput(fmt::format("there is no {} called '{}'", kind, typed),
                 in_words(near.empty() ? names : near, "or"));
}

}  // namespace memolab
