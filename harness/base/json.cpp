#include "harness/base/json.hpp"

#include "harness/base/error.hpp"

namespace memolab {

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json parse_json(std::string_view text) {
  // Copying and comparing recurse, so a deep value could overflow the stack.
  constexpr int kDeepest = 32;
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '\\') ++i;
    if (letter == '"') in_string = !in_string;
    if (in_string) continue;
    depth +=
        (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
    if (depth > kDeepest) throw BadInput("it is nested too deeply");
  }
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string cause = error.what();
    throw BadInput(cause.substr(cause.find("] ") + 2, 200));
  }
}

}  // namespace memolab
