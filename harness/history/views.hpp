// A history as tables, text and JSON.
#pragma once

#include <string>

#include "harness/history/trends.hpp"
#include "harness/view/table.hpp"

namespace memolab::history {

view::Table trends_table(const History& history);
view::Table steps_table(const History& history,
                        std::size_t most_at_one_commit = 5);
std::string as_text(const History& history, bool colour);
Json as_json(const History& history);

}  // namespace memolab::history
