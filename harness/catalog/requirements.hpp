// What a problem.hpp must hold, with one short error for each thing it lacks.
#pragma once

#include "harness/input/value.hpp"
#include "variants/problem.hpp"

namespace memolab::catalog {

template <class T>
inline constexpr bool kIsPlain =
    std::integral<T> || std::same_as<T, std::string>;
template <class T>
inline constexpr bool kIsPlain<std::vector<T>> = kIsPlain<T>;

template <class T>
inline constexpr bool kIsInput = false;
template <class... T>
inline constexpr bool kIsInput<std::tuple<T...>> = sizeof...(T) > 0 &&
                                                   (kIsPlain<T> && ...);

template <class Variant>
constexpr std::int64_t largest_of() {
  if constexpr (requires { Variant::kLargest; }) return Variant::kLargest;
  return std::numeric_limits<std::int64_t>::max();
}

#define MEMOLAB_NEEDS(expression, type, what) \
  static_assert(                              \
      requires { static_cast<type>(expression); }, "problem.hpp needs " what)

template <class P, class... Argument>
constexpr bool has_functions(std::tuple<Argument...>* /*input*/) {
  using List = std::vector<typename P::Input>;
  MEMOLAB_NEEDS(P::size(Argument{}...), std::int64_t,
                "static std::int64_t size(the input's arguments)");
  MEMOLAB_NEEDS(P::generate(1, std::declval<Random&>()), typename P::Input,
                "static Input generate(std::int64_t size, Random& random)");
  MEMOLAB_NEEDS(P::small(), List, "static std::vector<Input> small()");
  MEMOLAB_NEEDS(P::edges(), List, "static std::vector<Input> edges()");
  MEMOLAB_NEEDS(P::hard(), List, "static std::vector<Input> hard()");
  return true;
}

template <class P>
constexpr bool meets_requirements() {
  MEMOLAB_NEEDS(P::kTitle, const char*, "static constexpr auto kTitle");
  MEMOLAB_NEEDS(P::kStatement, const char*, "static constexpr auto kStatement");
  MEMOLAB_NEEDS(P::kMethod, const char*, "static constexpr auto kMethod");
  MEMOLAB_NEEDS(P::parameters(), std::vector<Parameter>,
                "static std::vector<Parameter> parameters()");
  static_assert(
      requires { requires kIsInput<typename P::Input>; },
      "problem.hpp needs using Input = std::tuple<...> of bool, integers, "
      "std::string, or std::vector of those");
  static_assert(
      requires { requires kIsPlain<typename P::Answer>; },
      "problem.hpp needs using Answer = bool, an integer, std::string, or "
      "std::vector of those");
  return has_functions<P>(static_cast<typename P::Input*>(nullptr));
}

template <class P, class Variant, class... Argument>
constexpr bool can_ask(std::tuple<Argument...>* /*input*/) {
  MEMOLAB_NEEDS(P::template ask<Variant>(std::declval<const Argument&>()...),
                typename P::Answer,
                "template <class Variant> static Answer ask(the input's "
                "arguments, by value or const reference)");
  return true;
}

#undef MEMOLAB_NEEDS

}  // namespace memolab::catalog
