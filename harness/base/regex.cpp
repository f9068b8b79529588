#include "harness/base/regex.hpp"

#include <regex.h>

#include <array>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab {

struct Regex::Compiled {
  explicit Compiled(const std::string& expression) {
    const std::string posix = replace_all(expression, R"(\d)", "[0-9]");
    if (const int fault = regcomp(&pattern, posix.c_str(), REG_EXTENDED);
        fault != 0) {
      std::array<char, 128> cause{};
      regerror(fault, &pattern, cause.data(), cause.size());
      throw BadInput("'" + expression + "' is not a regular expression: " +
                         lower(cause.data()),
                     "one such as 'nim/.*memo'");
    }
  }
  Compiled(const Compiled&) = delete;
  Compiled& operator=(const Compiled&) = delete;
  ~Compiled() { regfree(&pattern); }

  regex_t pattern{};
};

Regex::Regex(const std::string& expression)
    : compiled_(std::make_shared<Compiled>(expression)) {}

std::optional<std::vector<std::string>> Regex::find(
    const std::string& text) const {
  std::vector<regmatch_t> spans(compiled_->pattern.re_nsub + 1);
  if (regexec(&compiled_->pattern, text.c_str(), spans.size(), spans.data(),
              0) != 0) {
    return std::nullopt;
  }
  std::vector<std::string> groups;
  groups.reserve(spans.size());
  for (const auto [start, end] : spans) {
    groups.push_back(start < 0 ? "" : text.substr(start, end - start));
  }
  return groups;
}

}  // namespace memolab
