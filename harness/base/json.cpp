#include "harness/base/json.hpp"

#include "harness/base/error.hpp"

namespace memolab {

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json parse_json(std::string_view text) {
  // Copying and comparing recurse, so a deep value could overflow the stack.
  constexpr int kDeepest = 32;
  try {
    return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
      if (depth > kDeepest) throw BadInput("it is nested too deeply");
      return true;
    });
  } catch (const Json::exception& error) {
    const std::string cause = error.what();
    throw BadInput(cause.substr(cause.find("] ") + 2, 200));
  }
}

}  // namespace memolab
