// Values as JSON.
#pragma once

#include <optional>

#include "harness/base/json.hpp"
#include "harness/input/agreement.hpp"
#include "harness/input/value.hpp"

namespace memolab {

inline Json as_json(const Value& value) {
  if (value.kind == Value::kTruth) return value.number != 0;
  if (value.kind == Value::kNumber) return value.number;
  if (value.kind == Value::kText) return value.text;
  if (value.kind == Value::kReal) return real_of(value);
  if (value.kind == Value::kNull) return {};
  Json items = Json::array();
  for (const Value& item : value.items) items.push_back(as_json(item));
  return items;
}

inline Json as_json(const std::optional<Value>& value) {
  return value ? as_json(*value) : Json();
}

inline Json as_json(const Input& input) {
  return as_json(list_of(input.arguments));
}

}  // namespace memolab
