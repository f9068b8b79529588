#include "harness/judge/sanitizer.hpp"

#include <algorithm>

#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"

namespace memolab::judge {
namespace {

// What the solution printed before it is no part of the report.
std::size_t report_start(const std::string& errors) {
  const std::size_t at = std::min(errors.find("ERROR: AddressSanitizer: "),
                                  errors.find(": runtime error: "));
  return at == std::string::npos ? at : errors.rfind('\n', at) + 1;
}

std::string cause_in(const std::string& errors) {
  static const Regex kThrown("throwing an instance of '([^']*)'");
  static const Regex kAssertion("Assertion [`']([^\n]*)' failed");
  static const Regex kUndefined("runtime error: ([^\n]*)");
  static const Regex kAddress(R"(AddressSanitizer: (\S+))");
  if (const auto thrown = kThrown.find(errors))
    return "uncaught exception " + thrown->at(1);
  if (const auto failed = kAssertion.find(errors)) {
    return contains(failed->at(1), "__n < ") ||
                   contains(failed->at(1), "__pos <")
               ? "index out of bounds"
               : "failed assertion " + failed->at(1);
  }
  if (const auto undefined = kUndefined.find(errors)) return undefined->at(1);
  const auto address = kAddress.find(errors);
  const std::string kind = address ? address->at(1) : "";
  if (contains(kind, "buffer-")) return "access out of bounds (" + kind + ")";
  if (kind == "SEGV") return "invalid memory access";
  return kind == "ABRT" ? "abort was called" : replace_all(kind, "-", " ");
}

}  // namespace

bool is_sanitizer_report(const std::string& errors) {
  // Its allocator has lower limits than the plain build, which has passed.
  return report_start(errors) != std::string::npos &&
         !contains(errors, "allocator_may_return_null") &&
         !contains(errors, "AddressSanitizer: stack-overflow");
}

Finding read_sanitizer_report(const std::string& errors) {
  static const Regex kLine(R"(solution\.cpp:(\d{1,9}))");
  const std::string text = replace_all(errors, std::string(1, '\0'), " ");
  const auto line =
      kLine.find(text.substr(std::min(report_start(text), text.size())));
  return {cause_in(text), line ? std::stoi(line->at(1)) : 0};
}

}  // namespace memolab::judge
