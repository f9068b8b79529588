// Which map to choose, from every problem that has such a memo.
#pragma once

#include "harness/report/selection.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {

struct Advice {
  std::string key;  // integer or string
  States states = States::kFew;
  std::vector<Slice> rows{};  // One a problem; each starts with the usual map.
  std::string map{};          // Empty if the times don't settle it.
  timing::Ratio ratio{};      // Its time over the usual map's, in all the rows.
  Words ties{}, unsettled{};  // Against it.
};

// Only of maps that were timed in turns.
std::vector<Advice> advice_in(const Run& run);

Json as_json(const std::vector<Advice>& all);  // Only what is settled.
Words advice_in_brief(const Run& run);         // A sentence a kind of key.
view::Table advice_table(const Run& run);      // The reasons are its notes.

}  // namespace memolab::report
