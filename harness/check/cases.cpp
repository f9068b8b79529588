#include "harness/check/cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/check/delimited.hpp"
#include "harness/input/names.hpp"

namespace memolab::check {
namespace {

constexpr const char* kHeaderHint =
    "a header row such as n,total,expected or stones,expected";

struct Columns {
  Game game;
  std::vector<std::size_t> input;
  std::size_t answer;
};

std::optional<bool> truth_of(const std::string& cell) {
  static const std::set<std::string> kTrue{
      "true", "t", "1", "1.0", "yes", "y", "win", "wahr", "vrai", "verdadero"};
  static const std::set<std::string> kFalse{"false",  "f",    "0",    "0.0",
                                            "no",     "n",    "lose", "loss",
                                            "falsch", "faux", "falso"};
  if (kTrue.contains(lower(cell))) return true;
  if (kFalse.contains(lower(cell))) return false;
  return std::nullopt;
}

bool looks_numeric(const std::string& cell) {
  return cell.find_first_of("0123456789") != std::string::npos &&
         cell.find_first_not_of("0123456789+-.,_'^*eE ") == std::string::npos;
}

// One number or answer with something beside it is enough: a damaged row must
// be reported, not passed over as a title.
bool looks_like_data(const DelimitedRow& record) {
  const auto& cells = record.cells;
  const auto is_value = [](const std::string& cell) {
    return looks_numeric(cell) || (cell.size() > 1 && truth_of(cell));
  };
  return std::any_of(cells.begin(), cells.end(), is_value) &&
         std::count(cells.begin(), cells.end(), "") + 1 < std::ssize(cells);
}

// The first of `names` that heads a column.
std::optional<std::size_t> column_called(
    const DelimitedRow& header, std::initializer_list<const char*> names) {
  const auto& cells = header.cells;
  for (const char* name : names) {
    const auto matches = [&](const std::string& cell) {
      return squash(cell.substr(0, cell.find_first_of("(["))) == name;
    };
    const auto found = std::find_if(cells.begin(), cells.end(), matches);
    if (found == cells.end()) continue;
    if (std::any_of(found + 1, cells.end(), matches)) {
      throw BadInput(fmt::format("two columns are called '{}'", *found),
                     "rename one of them");
    }
    return found - cells.begin();
  }
  return std::nullopt;
}

std::optional<Columns> columns_by_name(const DelimitedRow& header,
                                       const DelimitedRow& next,
                                       std::optional<Game> game) {
  const auto size = column_called(
      header, {"n", "stones", "heap", "maxchoosableinteger", "max"});
  const auto answer =
      column_called(header, {"firstplayerwins", "expected", "expectedanswer",
                             "expectedoutput", "answer", "result", "output",
                             "wins", "win", "caniwin", "canwinnim"});
  const auto total =
      column_called(header, {"total", "desiredtotal", "target", "goal"});
  if (!size || !answer) return std::nullopt;
  if (total) return Columns{Game::kCanIWin, {*size, *total}, *answer};
  const std::size_t beside = *size + 1;
  if (game != Game::kNim && beside < std::min(*answer, next.cells.size()) &&
      looks_numeric(next.cells[beside])) {
    throw BadInput(
        fmt::format("can't tell whether the column '{}' is the total",
                    header.cells[beside]),
        "call it total, or name the game: memolab check nim --cases FILE");
  }
  return Columns{Game::kNim, {*size}, *answer};
}

Columns columns_by_place(const DelimitedRow& first, std::optional<Game> game) {
  const auto& cells = first.cells;
  const bool fits_can_i_win =
      cells.size() >= 3 && looks_numeric(cells[1]) && truth_of(cells[2]);
  const bool fits_nim = cells.size() >= 2 && truth_of(cells[1]);
  if (game ? game == Game::kCanIWin : fits_can_i_win)
    return {Game::kCanIWin, {0, 1}, 2};
  if (game || fits_nim) return {Game::kNim, {0}, 1};
  throw BadInput("can't tell which columns hold the input and the answer",
                 kHeaderHint);
}

Case read_case(const DelimitedRow& record, const Columns& columns) {
  const auto cell = [&](std::size_t column, const char* what) {
    if (column >= record.cells.size() || record.cells[column].empty()) {
      throw BadInput(
          fmt::format("the {} in column {} is missing", what, column + 1));
    }
    return record.cells[column];
  };
  std::vector<std::string> words;
  for (const std::size_t column : columns.input)
    words.push_back(cell(column, "number"));
  const Input input = parse_input(columns.game, words, "numbers such as");
  const catalog::Variant& fastest = *catalog::fastest(columns.game).variant;
  require_size(columns.game, input, fastest.largest, "check");
  const std::string answer = cell(columns.answer, "answer");
  const std::optional<bool> wins = truth_of(answer);
  if (!wins) {
    throw BadInput(fmt::format("'{}' is not an answer", answer),
                   "true or false, yes or no, 1 or 0");
  }
  return {record.line, input, *wins};
}

// Leaves `at` on the first row of data, or on the row that is at fault.
Columns find_columns(const std::vector<DelimitedRow>& records,
                     std::optional<Game> game, std::size_t& at) {
  constexpr std::size_t kMostTitleRows = 20;
  for (at = 0; at + 1 < std::min(records.size(), kMostTitleRows); ++at) {
    if (const auto columns =
            columns_by_name(records[at], records[at + 1], game)) {
      if (game && game != columns->game) {
        throw BadInput(fmt::format("these are the columns of {}, not of {}",
                                   name_of(columns->game), name_of(*game)),
                       kHeaderHint);
      }
      ++at;
      return *columns;
    }
  }
  at = std::find_if(records.begin(), records.end(), looks_like_data) -
       records.begin();
  if (at == records.size())
    throw BadInput("there is no row of numbers and an answer", kHeaderHint);
  return columns_by_place(records[at], game);
}

}  // namespace

Cases parse_cases(std::string_view bytes, const std::string& file,
                  std::optional<Game> game) {
  if (bytes.starts_with("PK\x03\x04") ||
      bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw BadInput(file + " is a workbook, not text", "save it as CSV");
  }
  const std::vector<DelimitedRow> records = read_delimited(decode_text(bytes));
  std::size_t at = records.size() - 1;
  try {
    if (!records.empty() && records.back().unclosed_quote) {
      throw BadInput("a quotation mark is never closed");
    }
    const Columns columns = find_columns(records, game, at);
    Cases cases{file, columns.game, {}};
    const std::size_t first_row = at;
    for (; at < records.size(); ++at) {
      const bool repeats_header =
          first_row > 0 && records[at].cells == records[first_row - 1].cells;
      if (!repeats_header)
        cases.rows.push_back(read_case(records[at], columns));
    }
    return cases;
  } catch (const BadInput& error) {
    const std::string place =
        at < records.size() ? fmt::format(", line {}", records[at].line) : "";
    throw BadInput(fmt::format("{}{}: {}", file, place, error.what()),
                   error.hint);
  }
}

}  // namespace memolab::check
