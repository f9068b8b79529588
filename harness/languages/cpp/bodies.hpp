// The functions and lambdas of a source, found by their braces. Java's look the
// same.
#pragma once

#include "harness/languages/cpp/tokens.hpp"
#include "harness/languages/language.hpp"

namespace memolab::languages {

// By the indices of its tokens.
struct Body {
  std::size_t open = 0, close = 0;  // Its braces.
  int line = 0;
  std::string name{};
  std::string result{};  // Its type, if that is written.
  std::vector<Tokens> parameters{};
  Names calls{};
  bool is_lambda = true;
};

std::vector<Body> bodies_in(Tokens tokens);  // In the order in which they open.

std::string name_in(Tokens parameter);  // Empty if it has none.
bool is_copied(Tokens parameter);       // A container that is passed by value.

std::vector<Method> methods_in_braces(const std::string& text);

}  // namespace memolab::languages
