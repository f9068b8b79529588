#include "harness/languages/starter/spelling.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <climits>

namespace memolab::languages {
namespace {

Slot item_of(Slot list) {
  --list.type.depth;
  return list;
}

// Every language here reads these escapes alike.
std::string in_quotes(const std::string& text, char quote) {
  std::string code(1, quote);
  for (const char letter : text) {
    if (letter == quote || letter == '\\') code += '\\';
    if (letter == '\n') {
      code += "\\n";
    } else if (static_cast<unsigned char>(letter) < ' ') {
      code += fmt::format("\\{:03o}", static_cast<int>(letter));
    } else {
      code += letter;
    }
  }
  return code + quote;
}

std::string scalar_in(const Form& form, const Slot& slot, const Value& value) {
  if (value.kind == Value::kNull) return form.null;
  if (slot.type.form == Type::kLetter) return in_quotes(value.text, '\'');
  if (slot.type.scalar == Value::kText)
    return filled(form.text_value, in_quotes(value.text, '"'));
  if (slot.type.scalar == Value::kTruth)
    return value.number != 0 ? form.yes : form.no;
  const std::string digits =
      value.kind == Value::kReal ? value.text : std::to_string(value.number);
  if (slot.type.scalar == Value::kReal)
    return digits + (digits.find_first_of(".eE") == digits.npos ? ".0" : "");
  return digits + (exceeds(value, INT_MAX) ? form.wide_suffix : "");
}

std::string nested_in(const Form& form, const Slot& slot, const Value& value,
                      const std::string& list_pattern) {
  if (slot.type.depth == 0) return scalar_in(form, slot, value);
  Words items;
  for (const Value& item : value.items)
    items.push_back(nested_in(form, item_of(slot), item, form.list_value));
  const std::string all = fmt::format("{}", fmt::join(items, ", "));
  if (slot.is_list())
    return filled(list_pattern, type_in(form, slot), all,
                  type_in(form, item_of(slot)));
  return fmt::format("{}({})",
                     slot.type.form == Type::kTree ? "tree" : "linked",
                     filled(form.node_values, all));
}

}  // namespace

std::vector<Slot> parameters_in(const Form& form, const Problem& problem) {
  std::vector<Slot> slots;
  for (std::size_t i = 0; i < problem.types.size(); ++i) {
    const Parameter& own = problem.parameters[i];
    slots.push_back(
        {.name =
             own.name + (RE2::FullMatch(own.name, form.keywords) ? "_" : ""),
         .type = problem.types[i],
         .is_wide = own.values.least < INT_MIN || own.values.most > INT_MAX});
  }
  return slots;
}

Slot result_of(const Problem& problem) {
  return {.name = "answer",
          .type = problem.answer_type,
          .is_wide = problem.answer_type.largest > INT_MAX};
}

std::string type_in(const Form& form, const Slot& slot) {
  if (slot.is_list()) return filled(form.list, type_in(form, item_of(slot)));
  if (slot.holds_nodes())
    return filled(form.node,
                  slot.type.form == Type::kTree ? "TreeNode" : "ListNode");
  switch (slot.type.scalar) {
    case Value::kNumber:
      return slot.is_wide ? form.wide : form.whole;
    case Value::kReal:
      return form.real;
    case Value::kTruth:
      return form.truth;
    case Value::kText:
      return slot.type.form == Type::kLetter ? form.letter : form.text;
    default:
      return form.nothing;
  }
}

std::string value_in(const Form& form, const Slot& slot, const Value& value) {
  const std::string code = nested_in(form, slot, value, form.outer_list);
  return slot.is_list() ? filled(form.list_argument, code, value.items.size())
                        : code;
}

std::string parameter_in(const Form& form, const Slot& slot) {
  return filled(slot.is_list() ? form.list_parameter : form.parameter,
                type_in(form, slot), slot.name);
}

std::string declaration_in(const Form& form, const Problem& problem) {
  Words parameters;
  for (const Slot& slot : parameters_in(form, problem))
    parameters.push_back(parameter_in(form, slot));
  return filled(form.method, type_in(form, result_of(problem)), problem.method,
                fmt::format("{}", fmt::join(parameters, ", ")));
}

}  // namespace memolab::languages
