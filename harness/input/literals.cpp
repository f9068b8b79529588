#include "harness/input/literals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/input/numbers.hpp"

namespace memolab {
namespace {

bool parse_truth(const std::string& typed) {
  static const std::set<std::string> kTrue{"true", "t", "1",  "1.0",
                                           "yes",  "y", "win"};
  static const std::set<std::string> kFalse{"false", "f", "0",    "0.0",
                                            "no",    "n", "lose", "loss"};
  if (kTrue.contains(lower(typed))) return true;
  if (kFalse.contains(lower(typed))) return false;
  throw BadInput(fmt::format("'{}' is not an answer", typed),
                 "true or false, yes or no, 1 or 0");
}

std::int64_t parse_number(const std::string& typed, std::int64_t largest,
                          bool may_be_negative) {
  const std::string text = replace_all(typed, "−", "-");
  const bool negative = may_be_negative && text.starts_with('-');
  if (negative && text.find_first_of("+-", 1) != std::string::npos)
    throw BadInput("'" + typed + "' is ambiguous",
                   "plain digits after a minus");
  const std::int64_t size = parse_count(text.substr(negative));
  if (size - negative > largest) {
    throw BadInput("'" + typed + "' is too large",
                   "a number up to " + format_count(largest));
  }
  return negative ? -size : size;
}

// Only quotation marks around all of it are taken away, and only between those
// does a backslash stand for the sign after it.
std::string parse_text(std::string_view typed) {
  for (const auto& [open, close] :
       {std::pair<std::string_view, std::string_view>{"\"", "\""},
        {"'", "'"},
        {"“", "”"}}) {
    if (typed.size() < open.size() + close.size() || !typed.starts_with(open) ||
        !typed.ends_with(close))
      continue;
    std::string text;
    const std::size_t end = typed.size() - close.size();
    for (std::size_t i = open.size(); i < end; ++i) {
      i += typed[i] == '\\' && i + 1 < end &&
           contains("\\\"'", typed.substr(i + 1, 1));
      text += typed[i];
    }
    return text;
  }
  return std::string(typed);
}

Value parse_list(std::string text, Type item, bool may_be_negative) {
  const std::string typed = text;
  const std::size_t bracket = std::string_view("[{(").find(text[0]);
  if (bracket != std::string::npos) {
    if (!text.ends_with("]})"[bracket]))
      throw BadInput("'" + typed.substr(0, 80) + "' lacks its closing bracket");
    text = trim(text.substr(1, text.size() - 2));
  }
  const bool has_commas = split_outside_brackets(text, ",;").size() > 1;
  Values items;
  for (const std::string& part :
       split_outside_brackets(text, has_commas ? ",;" : " \t\n")) {
    if (part.empty() && !has_commas) continue;
    if (part.empty())
      throw BadInput("'" + typed.substr(0, 80) + "' has an empty item");
    if (item.is(Value::kNumber) &&
        (contains(part, " ") ||
         (part.size() == 3 && part[0] == '0' && !items.empty()))) {
      throw BadInput(
          "'" + typed.substr(0, 80) +
              "' is ambiguous: it may group thousands or separate items",
          "a comma between items, and none inside a number");
    }
    items.push_back(parse_value(part, item, may_be_negative));
  }
  return list_of(items);
}

std::string shown(const Value& value, std::size_t most) {
  if (value.kind == Value::kTruth) return value.number != 0 ? "true" : "false";
  if (value.kind == Value::kNumber) return std::to_string(value.number);
  if (value.kind == Value::kReal || value.kind == Value::kNull)
    return value.text.size() / 4 <= most ? value.text
                                         : value.text.substr(0, most) + "…";
  const auto length = static_cast<std::size_t>(value.number);
  if (value.kind == Value::kText) {
    const auto quoted = [](const std::string& text) {
      return replace_all(
          replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n",
          "\\n");
    };
    if (length / 2 <= most) return '"' + quoted(value.text) + '"';
    std::size_t cut = most;
    while (cut > 0 && (value.text[cut] & 0xC0) == 0x80) --cut;
    return fmt::format("\"{}…\" ({})", quoted(value.text.substr(0, cut)),
                       count_of(length, "byte"));
  }
  // A grid would fill the screen.
  constexpr std::size_t kMostOfAGrid = 3;
  if (most != SIZE_MAX && length > 0 &&
      length * value.items[0].items.size() > 2 * most)
    most = std::min(most, kMostOfAGrid);
  std::vector<std::string> items;
  for (std::size_t i = 0; i < std::min(length, most); ++i)
    items.push_back(shown(value.items[i], most));
  return fmt::format(
      "[{}{}", fmt::join(items, ","),
      length <= most ? "]" : ",…] (" + count_of(length, "item") + ")");
}

std::string shown(const Input& input, std::size_t most) {
  std::string text;
  for (const Value& argument : input.arguments)
    text += (text.empty() ? "" : " ") + shown(argument, most);
  return text;
}

constexpr std::size_t kMostShown = 12;

}  // namespace

Value parse_value(std::string_view typed, Type type, bool may_be_negative) {
  if (type.is(Value::kText)) return to_value(parse_text(typed));
  const std::string text = trim(typed);
  if (type.is(Value::kTruth)) return to_value(parse_truth(text));
  if (type.is(Value::kNumber))
    return to_value(parse_number(text, type.largest, may_be_negative));
  --type.depth;
  return parse_list(text, type, may_be_negative);
}

std::vector<std::string> split_outside_brackets(std::string_view text,
                                                std::string_view separators) {
  std::vector<std::string> parts{""};
  int depth = 0;
  bool quoted = false, escaped = false;
  for (const char& letter : text) {
    const std::string_view sign(&letter, 1);
    if (!quoted) depth += contains("[{(", sign) - contains("]})", sign);
    quoted ^= letter == '"' && !escaped;
    escaped = quoted && !escaped && letter == '\\';
    if (depth == 0 && !quoted && contains(separators, sign)) {
      parts.emplace_back();
    } else {
      parts.back() += letter;
    }
  }
  for (std::string& part : parts) part = trim(part);
  return parts;
}

std::string as_typed(const Value& value) { return shown(value, SIZE_MAX); }
std::string as_typed(const Input& input) { return shown(input, SIZE_MAX); }
std::string abridged(const Value& value) { return shown(value, kMostShown); }
std::string abridged(const Input& input) { return shown(input, kMostShown); }

}  // namespace memolab
