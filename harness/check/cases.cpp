#include "harness/check/cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/input/delimited.hpp"
#include "harness/input/names.hpp"

namespace memolab::check {
namespace {

struct Columns {
  const Problem* problem = nullptr;
  std::vector<std::size_t> input;
  std::size_t answer = 0;
};

using Rows = std::vector<DelimitedRow>;

std::string header_hint(const Problem* problem) {
  std::string hint = "a header row such as ";
  for (const Parameter& parameter :
       (problem != nullptr ? *problem : catalog::problems().front()).parameters)
    hint += parameter.name + ",";
  return hint + "expected";
}

bool is_a(Type type, const std::string& cell) {
  try {
    parse_value(cell, type, true);
    return !cell.empty();
  } catch (const BadInput&) {
    return false;
  }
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
    return looks_numeric(cell) ||
           (cell.size() > 1 && is_a({Value::kTruth}, cell));
  };
  return std::any_of(cells.begin(), cells.end(), is_value) &&
         std::count(cells.begin(), cells.end(), "") + 1 < std::ssize(cells);
}

// The first of `names` that heads a column.
std::optional<std::size_t> column_called(
    const DelimitedRow& header, const std::vector<std::string>& names) {
  const auto& cells = header.cells;
  for (const std::string& name : names) {
    const auto matches = [&](const std::string& cell) {
      return squash(cell.substr(0, cell.find_first_of("(["))) == squash(name);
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
                                       const Problem& problem) {
  Columns columns{&problem, {}};
  for (const Parameter& parameter : problem.parameters) {
    std::vector<std::string> names = parameter.other_names;
    names.insert(names.begin(), parameter.name);
    const auto column = column_called(header, names);
    if (!column) return std::nullopt;
    columns.input.push_back(*column);
  }
  std::vector<std::string> names = problem.details.answer_names;
  names.insert(names.end(), {"expected", "expected answer", "expected output",
                             "answer", "result", "output", problem.method});
  const auto answer = column_called(header, names);
  if (!answer) return std::nullopt;
  columns.answer = *answer;
  return columns;
}

// Several problems may have an n. The one that accounts for the most columns
// is meant and, among those, the one whose answers most rows hold.
std::optional<Columns> likeliest_columns(const Rows& rows, std::size_t header) {
  std::optional<Columns> best;
  std::pair<std::size_t, std::ptrdiff_t> best_score;
  for (const Problem& problem : catalog::problems()) {
    const auto columns = columns_by_name(rows[header], problem);
    if (!columns) continue;
    const std::pair score(
        columns->input.size(),
        std::count_if(rows.begin(), rows.end(), [&](const DelimitedRow& row) {
          return columns->answer < row.cells.size() &&
                 is_a(problem.answer_type, row.cells[columns->answer]);
        }));
    if (best && score <= best_score) continue;
    best = columns;
    best_score = score;
  }
  return best;
}

void require_no_stray_number(const Columns& columns, const DelimitedRow& header,
                             const DelimitedRow& next) {
  const std::size_t beside = columns.input.back() + 1;
  if (columns.input.size() == 1 &&
      beside < std::min(columns.answer, next.cells.size()) &&
      looks_numeric(next.cells[beside])) {
    throw BadInput(
        fmt::format("can't tell whether the column '{}' is part of the input",
                    header.cells[beside]),
        "call it as `memolab list` does, or name the problem: memolab check " +
            columns.problem->name + " --cases FILE");
  }
}

// Without a header, only true or false shows where the input ends.
Columns columns_by_place(const DelimitedRow& first, const Problem* wanted) {
  const auto& cells = first.cells;
  for (const Problem& problem : catalog::problems()) {
    const std::size_t count = problem.types.size();
    const bool fits =
        problem.answer_type.is(Value::kTruth) && count < cells.size() &&
        is_a(problem.answer_type, cells[count]) &&
        (count == 1 || is_a(problem.types.back(), cells[count - 1]));
    if (wanted != nullptr ? wanted != &problem : !fits) continue;
    Columns columns{&problem, std::vector<std::size_t>(count), count};
    std::iota(columns.input.begin(), columns.input.end(), 0);
    return columns;
  }
  throw BadInput("can't tell which columns hold the input and the answer",
                 header_hint(wanted) + ", or name the problem");
}

Case read_case(const DelimitedRow& record, const Columns& columns) {
  const Problem& problem = *columns.problem;
  const auto value_in = [&](std::size_t column, Type type, bool may_be_negative,
                            const char* what) {
    if (column >= record.cells.size() ||
        (record.cells[column].empty() && !type.is(Value::kText))) {
      throw BadInput(
          fmt::format("the {} in column {} is missing", what, column + 1));
    }
    return parse_value(record.cells[column], type, may_be_negative);
  };
  Values arguments;
  for (std::size_t i = 0; i < columns.input.size(); ++i) {
    const Type type = problem.types[i];
    arguments.push_back(
        value_in(columns.input[i], type, problem.parameters[i].values.least < 0,
                 type.is(Value::kNumber) ? "number" : "argument"));
  }
  const Input input = input_from(problem, arguments);
  require_size(problem, input.size, catalog::fastest(problem).variant->largest,
               "check");
  return {record.line, input,
          value_in(columns.answer, problem.answer_type, true, "answer")};
}

// Leaves `at` on the first row of data, or on the row that is at fault.
Columns find_columns(const Rows& rows, const Problem* wanted, std::size_t& at) {
  constexpr std::size_t kMostTitleRows = 20;
  for (at = 0; at + 1 < std::min(rows.size(), kMostTitleRows); ++at) {
    std::optional<Columns> columns = likeliest_columns(rows, at);
    if (!columns) continue;
    if (wanted == nullptr) {
      require_no_stray_number(*columns, rows[at], rows[at + 1]);
    } else if (const auto own = columns_by_name(rows[at], *wanted);
               own && own->input.size() == columns->input.size()) {
      columns = own;
    } else {
      throw BadInput(fmt::format("these are the columns of {}, not of {}",
                                 columns->problem->name, wanted->name),
                     header_hint(wanted));
    }
    ++at;
    return *columns;
  }
  at = std::find_if(rows.begin(), rows.end(), looks_like_data) - rows.begin();
  if (at == rows.size())
    throw BadInput("there is no row of inputs and an answer",
                   header_hint(wanted));
  return columns_by_place(rows[at], wanted);
}

}  // namespace

Cases parse_cases(std::string_view bytes, const std::string& file,
                  const Problem* problem) {
  if (bytes.starts_with("PK\x03\x04") ||
      bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw BadInput(file + " is a workbook, not text", "save it as CSV");
  }
  const std::string text = decode_text(bytes);
  if (is_binary(text))
    throw BadInput(file + " is " + kNotText, "save the table as CSV UTF-8");
  const std::vector<DelimitedRow> records = read_delimited(text);
  std::size_t at = records.size() - 1;
  try {
    if (!records.empty() && records.back().unclosed_quote) {
      throw BadInput("a quotation mark is never closed");
    }
    const Columns columns = find_columns(records, problem, at);
    Cases cases{file, columns.problem, {}};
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
