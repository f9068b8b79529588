#include "harness/input/delimited.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab {
namespace {

// Boost.Tokenizer knows neither doubled quotes nor line breaks inside them,
// and spreadsheets write both.
DelimitedRow take_record(std::string_view& text, char separator, int& line) {
  DelimitedRow record{line++, {""}};
  bool quoted = false;
  while (!text.empty()) {
    const char letter = text.front();
    text.remove_prefix(1);
    std::string& cell = record.cells.back();
    if (quoted && letter == '"' && text.starts_with('"')) {
      cell += '"';
      text.remove_prefix(1);
    } else if (letter == '"' && (quoted || trim(cell).empty())) {
      quoted = !quoted;
    } else if (!quoted && letter == separator) {
      record.cells.emplace_back();
    } else if (!quoted && letter == '\n') {
      break;
    } else {
      line += letter == '\n';
      cell += letter;
    }
  }
  for (std::string& cell : record.cells) cell = trim(cell);
  record.unclosed_quote = quoted;
  return record;
}

std::vector<DelimitedRow> records_of(std::string_view text, char separator) {
  std::vector<DelimitedRow> records;
  for (int line = 1; !text.empty();) {
    DelimitedRow record = take_record(text, separator, line);
    const auto& cells = record.cells;
    const bool empty = std::all_of(cells.begin(), cells.end(),
                                   [](auto& cell) { return cell.empty(); });
    // "#" alone heads a column of row numbers, and "#N/A" is a broken cell.
    const bool comment = cells[0].starts_with("# ");
    if (!empty && !comment) records.push_back(std::move(record));
  }
  return records;
}

}  // namespace

std::vector<DelimitedRow> read_delimited(std::string_view text) {
  // The separator is the one that splits the most rows. Commas also turn up in
  // numbers and prose, so they come last and lose a tie.
  std::vector<DelimitedRow> best;
  std::ptrdiff_t most_split = -1;
  for (const char separator : {'\t', ';', '|', ','}) {
    std::vector<DelimitedRow> records = records_of(text, separator);
    const auto split_rows =
        std::count_if(records.begin(), records.end(), [](auto& record) {
          return std::ssize(record.cells) >
                 1 + std::count(record.cells.begin(), record.cells.end(), "");
        });
    if (split_rows > most_split) {
      most_split = split_rows;
      best = std::move(records);
    }
  }
  return best;
}

}  // namespace memolab
