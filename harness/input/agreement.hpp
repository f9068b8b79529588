// Whether two answers are the same.
#pragma once

#include "harness/input/value.hpp"

namespace memolab {

// What a problem leaves open in its answer.
enum class Freedom { kNone, kOrder, kAllButLength };

Freedom freedom_named(const std::string& name);  // Throws BadInput.

// Whether a whole number in it is beyond a type with this largest value.
bool exceeds(const Value& value, std::int64_t largest);

double real_of(const Value& number);

// Fractions agree within 10^-5, as on LeetCode.
bool agree(const Value& one, const Value& other,
           Freedom freedom = Freedom::kNone);

// What a program printed, as a list of its words; those that are numbers, as
// numbers.
Value words_of(const Value& printed);

}  // namespace memolab
