// Arguments and answers as plain values, whatever the problem.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <tuple>
#include <vector>

#include "harness/input/wire.hpp"

namespace memolab {

struct Value {
  // A real is any number that 64 bits don't hold, and is kept as it is written.
  enum Kind { kTruth, kNumber, kText, kList, kReal, kNull };

  Kind kind = kNumber;
  std::int64_t number = 0;  // 1 for true. Of a text or a list, its length.
  std::string text{};
  std::vector<Value> items{};

  // Smaller first and, of texts and lists, shorter first.
  std::strong_ordering operator<=>(const Value& other) const;
  bool operator==(const Value& other) const {
    return std::is_eq(*this <=> other);
  }
};

}  // namespace memolab

// Most of the harness is not optimised, and would be slow to copy a large
// input.
extern template class std::vector<memolab::Value>;

namespace memolab {

using Values = std::vector<Value>;

// Smallest first.
struct Input {
  std::int64_t size = 0;
  Values arguments{};

  // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the generated code.
  auto operator<=>(const Input&) const = default;
};

using Inputs = std::vector<Input>;

struct Type {
  // A linked list and a tree are written as lists, which the depth includes.
  enum Form { kPlain, kLetter, kLinked, kTree, kUndeclared };

  Value::Kind scalar = Value::kNumber;
  int depth = 0;             // 1 for a list, 2 for a list of lists.
  std::int64_t largest = 0;  // Of a number.
  Form form = kPlain;

  bool is(Value::Kind kind) const { return depth == 0 && scalar == kind; }
};

// The result of a method that answers with the argument that it changed.
inline constexpr Type kNothing{.scalar = Value::kNull,
                               .form = Type::kUndeclared};

template <class T>
concept TupleLike = requires {
  std::tuple_size<T>::value;
};

Value list_of(Values items);

// true, false, null, or a real.
Value literal(std::string word);

template <class T>
Value to_value(const T& typed) {
  if constexpr (std::same_as<T, Value>) {
    return typed;
  } else if constexpr (std::same_as<T, std::vector<bool>::reference>) {
    return to_value<bool>(typed);
  } else if constexpr (std::integral<T> || std::is_enum_v<T>) {
    return {std::same_as<T, bool> ? Value::kTruth : Value::kNumber,
            static_cast<std::int64_t>(typed)};
  } else if constexpr (std::same_as<T, std::string>) {
    return {Value::kText, std::ssize(typed), typed};
  } else if constexpr (TupleLike<T>) {
    return std::apply(
        [](const auto&... items) { return list_of({to_value(items)...}); },
        typed);
  } else {
    Values items;
    items.reserve(typed.size());
    for (const typename T::value_type& item : typed)
      items.push_back(to_value(item));
    return list_of(std::move(items));
  }
}

template <class T>
T from_value(const Value& value) {
  T typed{};
  if constexpr (std::integral<T>) {
    typed = static_cast<T>(value.number);
  } else if constexpr (std::same_as<T, std::string>) {
    typed = value.text;
  } else if constexpr (TupleLike<T>) {
    std::size_t i = 0;
    std::apply(
        [&]<class... Item>(Item&... items) {
          ((items = from_value<Item>(value.items.at(i++))), ...);
        },
        typed);
  } else {
    for (const Value& item : value.items)
      typed.push_back(from_value<typename T::value_type>(item));
  }
  return typed;
}

void put(const Value& value, std::string& line);

// The wire need not tell true from 1, so `scalar` says which is meant.
Value take(wire::Reader& reader, Value::Kind scalar = Value::kNumber);

Values take_rest(wire::Reader& reader);

// The arguments as one line of a request.
std::string request_line(const Input& input);

// Folds one more answer into a checksum, which starts at 0.
template <class Answer>
constexpr std::uint32_t with_answer(std::uint32_t checksum,
                                    const Answer& answer) {
  if constexpr (std::integral<Answer>) {
    // NOLINTNEXTLINE(bugprone-signed-char-misuse): both sides widen it alike.
    const auto bits = static_cast<std::uint64_t>(answer);
    return 3 * checksum + static_cast<std::uint32_t>(bits ^ (bits >> 32));
  } else {
    for (const typename Answer::value_type& item : answer)
      checksum = with_answer(checksum, item);
    return with_answer(checksum, answer.size());
  }
}

std::uint32_t with_value(std::uint32_t checksum, const Value& answer);

}  // namespace memolab
