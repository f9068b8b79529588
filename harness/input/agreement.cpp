#include "harness/input/agreement.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "harness/input/names.hpp"

namespace memolab {
namespace {

bool is_fraction(const Value& value) {
  return value.kind == Value::kReal &&
         value.text.find_first_of(".e") != std::string::npos;
}

bool is_numeric(const Value& value) {
  return value.kind == Value::kNumber || value.kind == Value::kReal;
}

Value in_order(Value value) {
  for (Value& item : value.items) item = in_order(std::move(item));
  std::sort(value.items.begin(), value.items.end());
  return value;
}

}  // namespace

Freedom freedom_named(const std::string& name) {
  return static_cast<Freedom>(choose_name(
      name, {"exact", "any-order", "any-longest"}, "kind of answers"));
}

bool exceeds(const Value& value, std::int64_t largest) {
  if (value.kind == Value::kReal)
    return value.text.find_first_of(".e") == std::string::npos;
  return (value.kind == Value::kNumber &&
          (value.number > largest || value.number < -largest - 1)) ||
         std::any_of(value.items.begin(), value.items.end(),
                     [&](auto& item) { return exceeds(item, largest); });
}

double real_of(const Value& number) {
  return number.kind == Value::kReal ? std::strtod(number.text.c_str(), nullptr)
                                     : static_cast<double>(number.number);
}

bool agree(const Value& one, const Value& other, Freedom freedom) {
  constexpr double kTolerance = 1e-5;
  if (is_numeric(one) && is_numeric(other) &&
      (is_fraction(one) || is_fraction(other))) {
    return std::abs(real_of(one) - real_of(other)) <=
           kTolerance * std::max(1.0, std::abs(real_of(one)));
  }
  // An empty tree or linked list is a null pointer.
  if (one.kind == Value::kNull && other.kind == Value::kList)
    return other.items.empty();
  if (other.kind == Value::kNull && one.kind == Value::kList)
    return one.items.empty();
  if (freedom == Freedom::kOrder) return agree(in_order(one), in_order(other));
  if (freedom == Freedom::kAllButLength && !is_numeric(one))
    return one.number == other.number;
  if (one.kind != Value::kList || other.kind != Value::kList)
    return one == other &&
           (one.kind == Value::kList) == (other.kind == Value::kList);
  return std::equal(
      one.items.begin(), one.items.end(), other.items.begin(),
      other.items.end(),
      [](const Value& left, const Value& right) { return agree(left, right); });
}

Value words_of(const Value& printed) {
  static const RE2 kNumeric(R"(-?\d+(\.\d+)?(e[-+]?\d+)?)");
  std::istringstream stream(printed.text);
  Values words;
  for (std::string word; stream >> word;)
    words.push_back(RE2::FullMatch(word, kNumeric) ? literal(word)
                                                   : to_value(word));
  return list_of(std::move(words));
}

}  // namespace memolab
