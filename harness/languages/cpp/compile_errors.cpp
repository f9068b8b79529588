#include "harness/languages/cpp/compile_errors.hpp"

#include <re2/re2.h>

#include <optional>
#include <utility>

#include "harness/base/text.hpp"

namespace memolab::languages {
namespace {

std::optional<std::string> link_error_in(const std::string& line) {
  static const RE2 kUndefined(
      R"(undefined (?:reference to [`'](.*)'|symbol: (.*)))");
  static const RE2 kTooFar(
      "relocation truncated to fit|relocation .* out of range|relocation "
      "overflow|failed to convert GOTPCREL");
  static const RE2 kOther(R"(^\S*\bld(?:\.\w+)?: (.*[^:])$|: Error: (.*))");
  std::string one, other;
  if (RE2::PartialMatch(line, kUndefined, &one, &other))
    return one + other + " is used, but never defined (undefined reference)";
  if (RE2::PartialMatch(line, kTooFar)) {
    return "its global and static arrays are too large: together they must "
           "fit in 2 GiB (relocation overflow)";
  }
  if (!contains(line, "warning") &&
      RE2::PartialMatch(line, kOther, &one, &other))
    return one + other;
  return std::nullopt;
}

CompileError::Kind kind_of(const std::string& label,
                           const std::string& message) {
  static const RE2 kUnknownName(
      "not declared|not been declared|does not name a|is not a member of "
      "'std|incomplete type|undeclared identifier|unknown type name|no "
      "(template|member|type) named|undefined template|is not a template");
  if (label == "internal compiler error") return CompileError::kCompilerFault;
  return RE2::PartialMatch(message, kUnknownName) ? CompileError::kUnknownName
                                                  : CompileError::kInCode;
}

}  // namespace

std::vector<CompileError> parse_compile_errors(const std::string& output) {
  static const RE2 kPlace(R"(^(?:\./)?solution\.cpp:(\d{1,9}):)");
  static const RE2 kError(
      R"(^\S+:\d+: ((?:fatal |internal compiler )?error|sorry, unimplemented): (.*?)(?: \[-[Wf].*\])?$)");
  std::vector<CompileError> errors;
  int context = 0;  // The learner's line that led into a library's template.
  for (const std::string& text : lines_of(output)) {
    int line = 0;
    RE2::PartialMatch(text, kPlace, &line);
    if (std::string label, message;
        RE2::PartialMatch(text, kError, &label, &message)) {
      errors.push_back({.kind = kind_of(label, message),
                        .line = line != 0 ? line : std::exchange(context, 0),
                        .message = message});
    } else if (contains(text, "required from")) {
      context = line != 0 ? line : context;
    } else if (line != 0 && !errors.empty() && contains(text, "note: ")) {
      if (contains(text, "previous") || contains(text, "old declaration"))
        errors.back().earlier_line = line;
      if (contains(text, "requested here") && errors.back().line == 0)
        errors.back().line = line;
    } else if (const auto cause =
                   text.starts_with(' ') ? std::nullopt : link_error_in(text)) {
      errors.push_back({.kind = CompileError::kAtLinking, .message = *cause});
    }
  }
  if (errors.empty()) {
    errors.push_back({.kind = CompileError::kCompilerFault,
                      .message = trim(output.substr(0, output.find('\n')))});
  }
  return errors;
}

}  // namespace memolab::languages
