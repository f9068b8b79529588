#include "harness/folder/signature.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <array>
#include <climits>

#include "harness/base/error.hpp"

namespace memolab::folder {
namespace {

// The limits say how wide an int is.
constexpr std::array<std::pair<const char*, Type>, 8> kTypeNames{
    {{"int", {Value::kNumber, 0, LLONG_MAX}},
     {"bool", {Value::kTruth, 0, 1}},
     {"float", {Value::kReal}},
     {"str", {Value::kText}},
     {"char", {Value::kText, 0, 0, Type::kLetter}},
     {"ListNode", {Value::kNumber, 1, INT_MAX, Type::kLinked}},
     {"TreeNode", {Value::kNumber, 1, INT_MAX, Type::kTree}},
     {"None", kNothing}}};

Type type_named(const std::string& written) {
  if (std::string item;
      RE2::FullMatch(written, R"([lL]ist\[ *(.*?) *\])", &item)) {
    Type type = type_named(item);
    ++type.depth;
    return type;
  }
  for (const auto& [name, type] : kTypeNames) {
    if (written == name) return type;
  }
  throw BadInput(fmt::format("there is no type '{}'", written),
                 "int, bool, float, str, char, ListNode, TreeNode or list[…]");
}

std::string name_of_type(Type type) {
  for (const auto& [name, known] : kTypeNames) {
    if (known.scalar != type.scalar || known.form != type.form) continue;
    std::string text = name;
    for (int depth = known.depth; depth < type.depth; ++depth)
      text = fmt::format("list[{}]", text);
    return text;
  }
  return "?";
}

}  // namespace

void read_signature(const std::string& text, Problem& problem) {
  const auto refuse = [] {
    throw BadInput("the signature is not understood",
                   "one such as \"rob(nums: list[int], k: int) -> int\"");
  };
  std::string parameters, result;
  if (!RE2::FullMatch(text, R"( *([A-Za-z_]\w*) *\((.+)\) *-> *(.+?) *)",
                      &problem.method, &parameters, &result))
    refuse();
  for (const std::string& parameter : split(parameters, ',')) {
    std::string name, type;
    if (!RE2::FullMatch(parameter, R"( *([A-Za-z_]\w*) *: *(.+?) *)", &name,
                        &type) ||
        type == "None")
      refuse();
    problem.parameters.push_back({name, {}});
    problem.types.push_back(type_named(type));
  }
  problem.answer_type = type_named(result);
}

std::string signature_text(const Problem& problem) {
  Words parameters;
  for (std::size_t i = 0; i < problem.types.size(); ++i)
    parameters.push_back(problem.parameters[i].name + ": " +
                         name_of_type(problem.types[i]));
  return fmt::format("{}({}) -> {}", problem.method,
                     fmt::join(parameters, ", "),
                     name_of_type(problem.answer_type));
}

}  // namespace memolab::folder
