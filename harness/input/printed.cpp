#include "harness/input/printed.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <array>
#include <charconv>
#include <limits>

#include "harness/base/error.hpp"
#include "harness/input/literals.hpp"

namespace memolab {
namespace {

constexpr Type kWholeNumber{Value::kNumber, 0,
                            std::numeric_limits<std::int64_t>::max()};

class PrintedReader {
 public:
  explicit PrintedReader(std::string_view text) : rest_(text) {
    if (text.size() > kLargestInput)
      throw BadInput("the input is larger than the limit of " +
                     format_bytes(kLargestInput));
    take(R"((?i)\s*input\s*[:\n])");
  }

  Printed all() {
    static const RE2 kName(R"(([A-Za-z_]\w*)\s*[=:])"),
        kEnd(R"((Output|Expected|Explanation|Stdout)\s*[:\n])");
    Printed printed;
    while (skip(" \t\n,;") && !take(kEnd)) {
      if (std::string name; take(kName, &name)) printed.names.push_back(name);
      printed.values.push_back(value(0));
    }
    if (printed.names.size() != printed.values.size()) printed.names.clear();
    return printed;
  }

  Value value(int depth) {
    if (!skip(" \t\n")) refuse("a value is missing");
    if (rest_[0] == '[' || rest_[0] == '{' || rest_[0] == '(')
      return list(depth);
    for (const auto& [open, close] :
         {std::pair{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}) {
      if (pass(open)) return text(close);
    }
    return bare(depth);
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const {
    constexpr std::size_t kQuoted = 20;
    throw BadInput(
        why +
        (rest_.empty()
             ? " at the end"
             : fmt::format(" at '{}'",
                           split(rest_.substr(0, kQuoted), '\n').front())));
  }

  template <class... Found>
  bool take(const RE2& pattern, Found... found) {
    re2::StringPiece piece(rest_.data(), rest_.size());
    if (!RE2::Consume(&piece, pattern, found...)) return false;
    rest_.remove_prefix(rest_.size() - piece.size());
    return true;
  }

  bool pass(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  // Whether anything is left.
  bool skip(const char* signs) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(signs), rest_.size()));
    return !rest_.empty();
  }

  Value list(int depth) {
    if (depth == kDeepestInput)
      refuse(fmt::format("lists nest past the limit of {}", kDeepestInput));
    const char* close = pass("[") ? "]" : pass("{") ? "}" : ")";
    if (*close == ')') pass("(");
    Values items;
    while (skip(" \t\n") && !rest_.starts_with(close)) {
      items.push_back(value(depth + 1));
      if (skip(" \t\n") && !pass(",") && !rest_.starts_with(close))
        refuse(fmt::format("a comma or {} is missing", close));
    }
    if (!pass(close))
      refuse(fmt::format("the input may be cut short: {} is missing", close));
    return list_of(std::move(items));
  }

  Value text(std::string_view close) {
    std::string letters;
    while (!pass(close)) {
      if (rest_.empty()) refuse("a closing quotation mark is missing");
      if (pass("\\n")) {
        letters += '\n';
        continue;
      }
      if (rest_.size() > 1 && contains("\\\"'", rest_.substr(1, 1))) pass("\\");
      letters += rest_[0];
      rest_.remove_prefix(1);
    }
    return to_value(letters);
  }

  Value bare(int depth) {
    static const RE2 kReal(
        R"(-?(\d*\.\d+|\d+\.|\d{19,})(e[-+]?\d+)?|-?\d+e-\d+)"),
        kPower(R"(-?\d+(e|\^|_|\*\*)[-+\d_]+)");
    const std::string_view word =
        rest_.substr(0, rest_.find_first_of(" \t\n,;]})"));
    if (word.empty()) refuse("a value is missing");
    if (contains(word, "...") || contains(word, "…"))
      refuse("the input is cut short");
    std::int64_t number = 0;
    const auto [end, fault] = std::from_chars(word.begin(), word.end(), number);
    const bool is_plain = end == word.end() && fault == std::errc() &&
                          (depth > 0 || word.size() == 1 || word[0] != '0');
    const std::string plain =
        is_plain ? "" : replace_all(lower(word), "−", "-");
    Value found;
    if (is_plain) {
      found = to_value(number);
    } else if (plain == "none" || plain == "null") {
      found = literal("null");
    } else if (plain == "true" || plain == "false" ||
               RE2::FullMatch(plain, kReal)) {
      found = literal(plain);
    } else if (RE2::FullMatch(plain, kPower) || word.starts_with("−")) {
      found = parse_value(plain, kWholeNumber, true);
    } else if (depth == 0) {
      found = to_value(std::string(word));
    } else {
      refuse("a text in a list needs quotation marks");
    }
    rest_.remove_prefix(word.size());
    return found;
  }

  std::string_view rest_;
};

bool fits_scalar(Value& value, Type type) {
  switch (type.scalar) {
    case Value::kText:
      if (value.kind == Value::kNumber) value = to_value(as_typed(value));
      return value.kind == Value::kText &&
             (type.form != Type::kLetter || value.number == 1);
    case Value::kReal:
      if (value.kind == Value::kNumber) value = literal(as_typed(value) + ".0");
      return value.kind == Value::kReal;
    case Value::kTruth:
      return value.kind == Value::kTruth;
    default:
      return (value.kind == Value::kNull && type.form == Type::kTree) ||
             (value.kind == Value::kNumber && value.number <= type.largest &&
              value.number >= -type.largest - 1);
  }
}

}  // namespace

Printed read_printed(std::string_view text) {
  return PrintedReader(text).all();
}

Value read_first_value(std::string_view text) {
  return PrintedReader(text).value(0);
}

Value fitted(Value value, Type type) {
  if (type.form == Type::kUndeclared) return value;
  if (type.depth == 0 ? !fits_scalar(value, type) : value.kind != Value::kList)
    throw BadInput(abridged(value) + " is not " + type_text(type));
  --type.depth;
  for (Value& item : value.items) item = fitted(std::move(item), type);
  if (type.form == Type::kTree && type.depth == 0) in_tree_order(value.items);
  return value;
}

std::string type_text(Type type) {
  if (type.form == Type::kUndeclared) return "a value";
  std::string noun = type.form == Type::kLetter     ? "single letter"
                     : type.scalar == Value::kText  ? "text"
                     : type.scalar == Value::kTruth ? "truth value"
                     : type.scalar == Value::kReal  ? "number"
                     : type.largest < kWholeNumber.largest
                         ? "32-bit whole number"
                         : "whole number";
  if (type.depth > 0 &&
      (type.form == Type::kTree || type.form == Type::kLinked)) {
    noun = type.form == Type::kTree ? "tree" : "linked list";
    --type.depth;
  }
  if (type.depth == 0) return "a " + noun;
  std::string text = "a list of ";
  while (--type.depth > 0) text += "lists of ";
  return text + noun + "s";
}

std::vector<std::size_t> in_tree_order(const Values& by_level) {
  constexpr std::size_t kNone = SIZE_MAX;
  std::vector<std::array<std::size_t, 2>> children(by_level.size(),
                                                   {kNone, kNone});
  std::vector<std::size_t> nodes, order, above;
  for (std::size_t i = 0; i < by_level.size(); ++i) {
    if (by_level[i].kind == Value::kNull) continue;
    if (i > 0 && (i - 1) / 2 >= nodes.size())
      throw BadInput(fmt::format("item {} of the tree has no parent", i + 1));
    if (i > 0) children[nodes[(i - 1) / 2]].at((i - 1) % 2) = i;
    nodes.push_back(i);
  }
  for (std::size_t at = nodes.empty() ? kNone : 0;
       at != kNone || !above.empty();) {
    for (; at != kNone; at = children[at][0]) above.push_back(at);
    order.push_back(above.back());
    at = children[above.back()][1];
    above.pop_back();
  }
  return order;
}

}  // namespace memolab
