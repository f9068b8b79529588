// POSIX extended regular expressions, with \d for a digit outside brackets.
//
// std::regex takes ten seconds a file to compile, and overflows the stack on
// long text.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace memolab {

class Regex {
 public:
  // Throws BadInput if the expression is malformed.
  explicit Regex(const std::string& expression);

  // The first match, then each of its groups; an unmatched group is empty.
  std::optional<std::vector<std::string>> find(const std::string& text) const;

  bool matches(const std::string& text) const { return find(text).has_value(); }

 private:
  struct Compiled;
  std::shared_ptr<Compiled> compiled_;
};

}  // namespace memolab
