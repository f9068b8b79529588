#include "harness/languages/cpp/sanitizer.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab::languages {
namespace {

// What the solution printed before it is no part of the report.
std::size_t report_start(const std::string& errors) {
  const std::size_t at = std::min(errors.find("ERROR: AddressSanitizer: "),
                                  errors.find(": runtime error: "));
  return at == std::string::npos ? errors.size() : errors.rfind('\n', at) + 1;
}

std::string cause_in(const std::string& errors) {
  std::string found;
  const auto has = [&](const char* pattern) {
    return RE2::PartialMatch(errors, pattern, &found);
  };
  if (has("throwing an instance of '([^']*)'"))
    return "uncaught exception " + found;
  if (has("Assertion [`'](.*)' failed")) {
    return contains(found, "__n < ") || contains(found, "__pos <")
               ? "index out of bounds"
               : "failed assertion " + found;
  }
  if (has("runtime error: (.*)") || !has(R"(AddressSanitizer: (\S+))"))
    return found;
  if (contains(found, "buffer-")) return "access out of bounds (" + found + ")";
  if (found == "SEGV") return "invalid memory access";
  return found == "ABRT" ? "abort was called" : replace_all(found, "-", " ");
}

}  // namespace

process::Ending ending_under_sanitizer(const process::Outcome& outcome) {
  if (contains(outcome.err, "allocator_may_return_null"))
    return process::Ending::kMemoryLimit;
  if (contains(outcome.err, "Sanitizer: stack-overflow"))
    return process::Ending::kStackOverflow;
  return outcome.ending;
}

std::optional<Finding> sanitizer_finding(const process::Outcome& outcome) {
  if (outcome.ending != process::Ending::kExited &&
      outcome.ending != process::Ending::kSignal) {
    return std::nullopt;
  }
  Finding finding{{process::Verdict::kRE, cause_in(outcome.err)}};
  if (finding.failure.cause.empty()) return std::nullopt;
  RE2::PartialMatch(outcome.err.substr(report_start(outcome.err)),
                    R"(solution\.cpp:(\d{1,9}))", &finding.line);
  return finding;
}

}  // namespace memolab::languages
