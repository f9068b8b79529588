#include "harness/view/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::view {
namespace {

constexpr int kGap = 2;

std::vector<int> column_widths(const Table& table) {
  std::vector<int> widths;
  for (std::size_t i = 0; i < table.header.size(); ++i) {
    int width = display_width(table.header[i]);
    for (const Row& row : table.rows) {
      if (i < row.size()) width = std::max(width, display_width(row[i]));
    }
    widths.push_back(width);
  }
  const int room = kColumns - kGap * static_cast<int>(widths.size() - 1);
  for (int excess = std::reduce(widths.begin(), widths.end()) - room;
       excess > 0; --excess) {
    --*std::max_element(widths.rbegin(), widths.rend());
  }
  return widths;
}

std::string row_text(const Row& row, const std::string& alignment,
                     const std::vector<int>& widths, bool colour) {
  std::vector<Row> cells;
  std::size_t height = 1;
  for (std::size_t i = 0; i < row.size(); ++i) {
    cells.push_back(wrap(printable(row[i]), widths[i]));
    height = std::max(height, cells.back().size());
  }
  std::string text;
  for (std::size_t line = 0; line < height; ++line) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string cell = line < cells[i].size() ? cells[i][line] : "";
      const std::string padding(std::max(0, widths[i] - display_width(cell)),
                                ' ');
      const std::string shown = paint(cell, tone_of(cell), colour);
      text += alignment[i] == 'r' ? padding + shown : shown + padding;
      text.append(kGap, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

// A spreadsheet runs a cell that starts like a formula, quoted or not.
std::string csv_cell(const std::string& raw) {
  std::string cell = printable(raw);
  if (const std::string start = trim(cell).substr(0, 1);
      !start.empty() && contains("=+-@", start)) {
    cell.insert(0, "'");
  }
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

std::string joined(Row row, std::size_t columns,
                   std::string (*escape)(const std::string&),
                   const char* separator) {
  row.resize(columns);
  std::transform(row.begin(), row.end(), row.begin(), escape);
  return fmt::format("{}", fmt::join(row, separator));
}

}  // namespace

std::string as_text(const Table& table, bool colour) {
  if (table.rows.empty()) return "";
  const std::vector<int> widths = column_widths(table);
  Row rules;
  for (const int width : widths) rules.emplace_back(width, '-');
  std::string text = paint(paragraph(table.title), Tone::kStrong, colour);
  text += paint(row_text(table.header, table.alignment, widths, false) +
                    row_text(rules, table.alignment, widths, false),
                Tone::kFaint, colour);
  for (const Row& row : table.rows)
    text += row_text(row, table.alignment, widths, colour);
  for (const std::string& note : table.notes) text += paragraph(note);
  return text;
}

std::string escape_markdown(const std::string& text) {
  const std::string shown = printable(text);
  std::string escaped;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const bool inside_word =
        i > 0 && std::isalnum(static_cast<unsigned char>(shown[i - 1])) &&
        std::isalnum(static_cast<unsigned char>(shown[i + 1]));
    if (shown[i] == '<') {
      escaped += "&lt;";
      continue;
    }
    if (contains("\\`*[]|&~$#", {&shown[i], 1}) ||
        (shown[i] == '_' && !inside_word)) {
      escaped += '\\';
    }
    escaped += shown[i];
  }
  return escaped;
}

std::string as_markdown(const Table& table) {
  if (table.rows.empty()) return "";
  const auto line = [&](const Row& row) {
    return "| " + joined(row, table.header.size(), escape_markdown, " | ") +
           " |\n";
  };
  Row rules;
  for (const char side : table.alignment)
    rules.emplace_back(side == 'r' ? "--:" : "---");
  std::string text;
  if (!table.title.empty())
    text = "### " + escape_markdown(table.title) + "\n\n";
  text += line(table.header) + line(rules);
  for (const Row& row : table.rows) text += line(row);
  for (const std::string& note : table.notes)
    text += "\n" + escape_markdown(note) + "\n";
  return text;
}

std::string as_csv(const Table& table) {
  const std::size_t columns = table.header.size();
  std::string text = joined(table.header, columns, csv_cell, ",") + "\n";
  for (const Row& row : table.rows)
    text += joined(row, columns, csv_cell, ",") + "\n";
  // Without a byte-order mark, Excel reads UTF-8 as a legacy code page.
  const bool ascii = std::all_of(
      text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
  return ascii ? text : "\xEF\xBB\xBF" + text;
}

Json as_json(const Table& table) {
  return {{"title", table.title},
          {"header", table.header},
          {"alignment", table.alignment},
          {"rows", table.rows},
          {"notes", table.notes}};
}

}  // namespace memolab::view
