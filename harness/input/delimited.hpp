// Rows of cells, from text separated by commas, semicolons or tabs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace memolab {

struct DelimitedRow {
  struct Place {
    std::size_t start = 0, end = 0;
  };

  int line = 0;
  std::vector<std::string> cells;  // Trimmed and unquoted.
  bool unclosed_quote = false;
  char separator = ',';
  std::vector<Place> places{};  // Of each cell in the text, with its quotes.
};

// Finds the separator by itself. Leaves out empty rows and # comments.
std::vector<DelimitedRow> read_delimited(std::string_view text);

}  // namespace memolab
