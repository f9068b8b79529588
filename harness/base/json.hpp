// The JSON type, and optional values as null.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace memolab {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

// File names need not be valid UTF-8, and must not make the output fail.
std::string json_text(const Json& json, int indent = 2);

Json parse_json(std::string_view text);  // Throws BadInput with the cause.

}  // namespace memolab
