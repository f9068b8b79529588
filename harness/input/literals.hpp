// Values as people type and paste them, and as they are shown.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/input/value.hpp"

namespace memolab {

// 1e9, true, horse, "a b", [1, 2, 5], 1,2,5. Throws BadInput.
Value parse_value(std::string_view typed, Type type, bool may_be_negative);

// The parts between separators that are in no bracket and no quotation.
std::vector<std::string> split_outside_brackets(std::string_view text,
                                                std::string_view separators);

std::string as_typed(const Value& value);  // 1000, true, "horse", [1,2,5]
std::string as_typed(const Input& input);  // 20 132

// The same, with the end of a long text or list left out.
std::string abridged(const Value& value);
std::string abridged(const Input& input);

}  // namespace memolab
