// A spreadsheet saved as text, in which cells can be changed in place.
#pragma once

#include <map>

#include "harness/base/files.hpp"
#include "harness/input/delimited.hpp"

namespace memolab::mark {

struct Sheet {
  fs::path file;
  const char* encoding = "UTF-8";
  std::string text;  // As UTF-8, with its line ends and byte-order mark.
  std::vector<DelimitedRow> rows;

  std::string cell(std::size_t row, std::size_t column) const {
    return column < rows[row].cells.size() ? rows[row].cells[column] : "";
  }
};

// Throws BadInput, with the cause.
Sheet read_sheet(const fs::path& file);

// The file's bytes, with these numbers in the column, each by its row.
std::string with_numbers(const Sheet& sheet, std::size_t column,
                         const std::map<std::size_t, std::string>& numbers);

}  // namespace memolab::mark
