#include "harness/inferred/patterns.hpp"

#include <algorithm>

namespace memolab::inferred {
namespace {

// All of it, or a stretch of it.
void mirror(Row& row, Random& random) {
  std::int64_t first = 0, last = std::ssize(row) - 1;
  if (random.between(0, 2) > 0) {
    first = random.between(0, 1) * random.between(0, last);
    last -= random.between(0, 1) * random.between(0, last - first);
  }
  for (; first < last; ++first, --last) row[last] = row[first];
}

void repeat(Row& row, Random& random) {
  constexpr std::int64_t kLongestPeriod = 7;
  const std::size_t period = random.between(2, kLongestPeriod);
  for (std::size_t i = period; i < row.size(); ++i) row[i] = row[i - period];
}

// The rows read as the model does, round and round, but for some slips.
void imitate(Rows& rows, const Row& model, Random& random) {
  const std::int64_t slips_in_100 =
      random.between(0, 1) * random.between(1, 20);
  std::size_t next = 0;
  for (Row& row : rows) {
    for (std::int64_t& cell : row) {
      if (random.between(0, 99) >= slips_in_100) {
        cell = model[next++ % model.size()];
      } else {
        next += random.between(0, 2);
      }
    }
  }
}

}  // namespace

void add_pattern(Rows& rows, Style::Pattern pattern, const Rows& before,
                 Random& random) {
  if (pattern == Style::kAlike && !before.empty() && before[0].size() > 1)
    imitate(rows, before[0], random);
  for (Row& row : rows) {
    if (pattern == Style::kMirrored && !row.empty()) mirror(row, random);
    if (pattern == Style::kPeriodic) repeat(row, random);
  }
}

}  // namespace memolab::inferred
