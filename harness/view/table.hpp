// A table of text, and its forms for a terminal, Markdown, CSV and a page.
#pragma once

#include <string>
#include <vector>

#include "harness/base/json.hpp"

namespace memolab::view {

using Row = std::vector<std::string>;

struct Table {
  std::string title;
  Row header;
  std::string alignment;  // A letter a column: l or r.
  std::vector<Row> rows{};
  std::vector<std::string> notes{};
};

// Fits 80 columns by wrapping the widest columns. Empty if there are no rows.
std::string as_text(const Table& table, bool colour = false);
std::string as_markdown(const Table& table);
std::string as_csv(const Table& table);
Json as_json(const Table& table);

std::string escape_markdown(const std::string& text);

}  // namespace memolab::view
