// Inputs as LeetCode prints them, read before their types are known.
#pragma once

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/input/value.hpp"

namespace memolab {

// LeetCode's largest inputs are a few MiB, and nest three deep.
inline constexpr Bytes kLargestInput = 16 * kMiB;
inline constexpr int kDeepestInput = 8;

struct Printed {
  Words names;  // Empty unless each value has one.
  Values values;
};

// `nums = [1,2], k = 3`, or the bare values. It stops at a word such as
// "Output". Throws BadInput, as the others do.
Printed read_printed(std::string_view text);

Value read_first_value(std::string_view text);

// The value as one of that type.
Value fitted(Value value, Type type);

std::string type_text(Type type);  // a list of whole numbers

// The places of a tree's nodes in its list, from left to right.
std::vector<std::size_t> in_tree_order(const Values& by_level);

}  // namespace memolab
