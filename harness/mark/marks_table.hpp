// marks.csv: writing it, and reading what an earlier run or the teacher did.
#pragma once

#include "harness/mark/row.hpp"
#include "harness/view/table.hpp"

namespace memolab::mark {

inline constexpr const char* kNotMarkedYet = "not marked yet";

std::string detail_of(const Row& row);

// Why the teacher should look at the row, or else empty.
std::string flag_of(const Row& row, const Rows& all);

view::Table table_of(const Rows& rows);

// The rows that have a verdict. Without the needed columns there are none.
Rows rows_in(const std::string& csv);

// Each score as it is written there, by its row's feedback file.
std::map<std::string, std::string> scores_in(const std::string& csv);

// Takes over from `csv` the rows and columns that the teacher added, and the
// scores that they changed, where the mark is still as in the `earlier` rows.
// Returns their other changed scores, each as "95 for Ada".
Words keep_edits(const std::string& csv, const Rows& earlier,
                 view::Table& table);

}  // namespace memolab::mark
