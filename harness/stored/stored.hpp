// What every stored JSON file shares: a version, and fields that are checked.
#pragma once

#include <string>
#include <type_traits>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/json.hpp"
#include "harness/measure/build.hpp"
#include "harness/measure/replies.hpp"
#include "harness/process/machine.hpp"

namespace memolab::stored {

// Throws BadInput, naming the cause, unless the file is a JSON object of this
// kind with a format_version from 1 to `newest`.
Json read_stored_json(const fs::path& path, const std::string& kind,
                      int newest);

// The same, then `convert`, whose complaints are put down to the file.
template <class Convert>
auto read_stored(const fs::path& path, const std::string& kind, int newest,
                 const Convert& convert) {
  const Json json = read_stored_json(path, kind, newest);
  try {
    return convert(json);
  } catch (const BadInput& error) {
    throw BadInput(path.string() + " is damaged: " + error.what());
  }
}

// A seventh digit of a timing would be noise, and makes the file longer.
double rounded(double value);

// One line for each member, and for each element of the long ones, so that a
// change makes a readable diff.
std::string stored_text(const Json& json);

template <class Value>
Value field(const Json& object, const std::string& name) {
  if (!object.is_object() || !object.contains(name)) {
    throw BadInput("the field '" + name + "' is missing");
  }
  const Json& value = object[name];
  constexpr bool kIsCount =
      std::is_integral_v<Value> && !std::is_same_v<Value, bool>;
  if (kIsCount && !value.is_number_unsigned()) {
    throw BadInput("the field '" + name + "' is not a whole number from 0 up");
  }
  try {
    return value.get<Value>();
  } catch (const Json::exception&) {
    throw BadInput("the field '" + name + "' has the wrong type");
  }
}

// The default value if the field is missing or null.
template <class Value>
Value optional_field(const Json& object, const std::string& name) {
  const bool present = object.contains(name) && !object[name].is_null();
  return present ? field<Value>(object, name) : Value{};
}

Json as_json(const measure::Commit& commit);
Json as_json(const process::Machine& machine);
Json as_json(const measure::Counts& counts);
measure::Commit commit_from(const Json& json);
process::Machine machine_from(const Json& json);
measure::Counts counts_from(const Json& json);

}  // namespace memolab::stored
