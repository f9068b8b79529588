#include "harness/inferred/argument.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <limits>

#include "harness/base/error.hpp"
#include "harness/input/printed.hpp"

namespace memolab::inferred {
namespace {

void note_kinds(const Value& value, int depth, Type& type) {
  type.depth = std::max(type.depth, depth + (value.kind == Value::kList));
  for (const Value& item : value.items) note_kinds(item, depth + 1, type);
  if (value.kind != Value::kList && type.scalar != Value::kReal)
    type.scalar = value.kind;
}

// Undeclared if the examples have no one type.
Type type_shown_by(const Values& examples) {
  Type type{.largest = std::numeric_limits<std::int64_t>::max()};
  for (const Value& example : examples) note_kinds(example, 0, type);
  try {
    for (const Value& example : examples) fitted(example, type);
  } catch (const BadInput&) {
    type.form = Type::kUndeclared;
  }
  return type;
}

bool has_only_letters(const Value& value) {
  return value.kind == Value::kList
             ? std::all_of(value.items.begin(), value.items.end(),
                           has_only_letters)
             : value.number == 1;
}

Argument::Layout layout_of_rows(const Argument& argument) {
  // Records are pairs and the like; a wider table is a grid.
  constexpr std::int64_t kWidestRecord = 4;
  static const RE2 kNameOfGrid(
      "(?i).*(grid|matrix|board|image|maze|dungeon).*|mat");
  bool is_even = true, is_triangle = true, is_square = true;
  std::int64_t narrowest = std::numeric_limits<std::int64_t>::max(), widest = 0,
               most_rows = 0;
  for (const Value& example : argument.examples) {
    most_rows = std::max(most_rows, example.number);
    for (std::int64_t i = 0; i < example.number; ++i) {
      const std::int64_t width = example.items[i].number;
      is_even &= width == example.items[0].number;
      is_triangle &= width == i + 1;
      is_square &= width == example.number;
      narrowest = std::min(narrowest, width);
      widest = std::max(widest, width);
    }
  }
  if (is_even && RE2::FullMatch(argument.name, kNameOfGrid))
    return Argument::kGrid;
  if (argument.type.depth == 1) return Argument::kRagged;  // Words.
  if (is_triangle && most_rows > 2) return Argument::kTriangle;
  if (!is_even || narrowest == 0) return Argument::kRagged;
  return narrowest < widest || widest > kWidestRecord ||
                 (is_square && widest > 2)
             ? Argument::kGrid
             : Argument::kRecords;
}

Row row_of(const Value& value) {
  Row row(value.text.begin(), value.text.end());
  for (const Value& item : value.items)
    row.push_back(item.kind == Value::kText ? item.text[0] : item.number);
  return row;
}

}  // namespace

Rows Argument::rows_of(const Value& value) const {
  if (layout == kOpaque) return {};
  if (layout == kNumber) return {{value.number}};
  Rows rows;
  if (has_rows()) {
    for (const Value& item : value.items) rows.push_back(row_of(item));
  } else if (type.form == Type::kTree) {
    rows.emplace_back();
    for (const std::size_t place : in_tree_order(value.items))
      rows[0].push_back(value.items[place].number);
  } else {
    rows.push_back(row_of(value));
  }
  return rows;
}

Value Argument::value_of(const Rows& rows) const {
  const auto cell_value = [&](std::int64_t cell) {
    return holds_letters() ? to_value(std::string(1, static_cast<char>(cell)))
                           : Value{type.scalar, cell};
  };
  if (layout == kNumber) return cell_value(rows[0][0]);
  Values made;
  for (const Row& row : rows) {
    if (holds_letters() && type.form != Type::kLetter) {
      made.push_back(to_value(std::string(row.begin(), row.end())));
      continue;
    }
    Values items;
    items.reserve(row.size());
    for (const std::int64_t cell : row) items.push_back(cell_value(cell));
    made.push_back(list_of(std::move(items)));
  }
  return has_rows() ? list_of(std::move(made)) : std::move(made[0]);
}

Argument argument_from(const std::string& name, Type type,
                       const Values& examples) {
  if (type.form == Type::kUndeclared) type = type_shown_by(examples);
  // Python has no type for a letter.
  if (type.scalar == Value::kText && type.depth == 2 &&
      std::all_of(examples.begin(), examples.end(), has_only_letters))
    type.form = Type::kLetter;
  Argument argument{name, type, Argument::kOpaque, examples};
  const int levels =
      type.depth + (argument.holds_letters() && type.form != Type::kLetter);
  if (type.form == Type::kUndeclared || type.scalar == Value::kReal ||
      type.scalar == Value::kNull || (type.form == Type::kTree && levels > 1) ||
      (levels == 0 && type.scalar != Value::kNumber))
    return argument;
  if (levels <= 2)
    argument.layout = levels == 0   ? Argument::kNumber
                      : levels == 1 ? Argument::kRow
                                    : layout_of_rows(argument);
  argument.longest =
      argument.rows_of(*std::max_element(examples.begin(), examples.end()));
  for (const Value& example : examples) {
    for (const Row& row : argument.rows_of(example)) {
      for (const std::int64_t cell : row) ++argument.seen[cell];
    }
  }
  return argument;
}

}  // namespace memolab::inferred
