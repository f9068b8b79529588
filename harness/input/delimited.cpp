#include "harness/input/delimited.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab {
namespace {

// Boost.Tokenizer knows neither doubled quotes nor line breaks inside them,
// and spreadsheets write both.
DelimitedRow take_record(std::string_view text, std::size_t& at, char separator,
                         int& line) {
  DelimitedRow record{.line = line++,
                      .cells = {""},
                      .separator = separator,
                      .places = {{at, at}}};
  bool quoted = false;
  while (at < text.size()) {
    at += text.substr(at).starts_with("\r\n");
    const char letter = text[at] == '\r' ? '\n' : text[at];
    ++at;
    std::string& cell = record.cells.back();
    if (quoted && letter == '"' && text.substr(at).starts_with('"')) {
      cell += '"';
      ++at;
    } else if (letter == '"' && (quoted || trim(cell).empty())) {
      quoted = !quoted;
    } else if (!quoted && letter == separator) {
      record.cells.emplace_back();
      record.places.push_back({at, at});
    } else if (!quoted && letter == '\n') {
      break;
    } else {
      line += letter == '\n';
      cell += letter;
    }
    record.places.back().end = at;
  }
  for (std::string& cell : record.cells) cell = trim(cell);
  record.unclosed_quote = quoted;
  return record;
}

std::vector<DelimitedRow> records_of(std::string_view text, char separator) {
  std::vector<DelimitedRow> records;
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  std::size_t at = 0;
  for (int line = 1; at < text.size();) {
    while (text.substr(at).starts_with(kByteOrderMark))
      at += kByteOrderMark.size();
    DelimitedRow record = take_record(text, at, separator, line);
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
