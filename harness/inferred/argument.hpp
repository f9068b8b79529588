// An argument as rows of whole numbers, whatever its type.
//
// Limits speak of an argument's parts, by these names:
//   k                  a number           nums.length       its items or rows
//   nums[]             each of its cells  grid[].length     each row's cells
//   edges[0]           each row's first   sum(nums[])       also of lengths
#pragma once

#include <map>

#include "harness/base/text.hpp"
#include "harness/input/value.hpp"

namespace memolab::inferred {

using Row = std::vector<std::int64_t>;  // A letter is its code.
using Rows = std::vector<Row>;

struct Argument {
  enum Layout {
    kNumber,
    kRow,       // A text, a list, a linked list or a tree.
    kGrid,      // Rows of one length, which grows.
    kRecords,   // Rows of one length, such as pairs.
    kRagged,    // Rows of any length, such as words.
    kTriangle,  // Each row is one longer.
    kOpaque,    // Anything else. Its items come from the examples.
  };

  std::string name;
  Type type;
  Layout layout = kOpaque;
  Values examples{};
  Rows longest{};  // Of the examples.
  std::map<std::int64_t, std::size_t>
      seen{};  // How often each cell is in them.

  bool has_rows() const { return layout >= kGrid && layout <= kTriangle; }
  bool is_list() const {
    return examples.front().kind == Value::kList || layout == kRow;
  }
  bool holds_letters() const { return type.scalar == Value::kText; }
  std::string length() const { return name + ".length"; }
  std::string width() const { return name + "[].length"; }
  std::string cells() const { return layout == kNumber ? name : name + "[]"; }
  std::string field(std::size_t i) const {
    return name + "[" + std::to_string(i) + "]";
  }

  Rows rows_of(const Value& value) const;  // A tree's, from left to right.
  Value value_of(const Rows& rows) const;  // Not for a tree.
};
using Arguments = std::vector<Argument>;

// The examples show a type that is not declared, and the layout.
Argument argument_from(const std::string& name, Type type,
                       const Values& examples);

}  // namespace memolab::inferred
