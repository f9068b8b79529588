#include "harness/judge/program.hpp"

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/parallel.hpp"
#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {
namespace {

constexpr int kMostCompiles = 6;

std::vector<std::string> compile_flags(bool sanitized, bool whole_library) {
  // As on LeetCode, a missing return is an error. Probing large frames makes
  // an oversized local array a stack overflow, not a stray write.
  std::vector<std::string> flags{
      "entry.cpp",
      "driver.o",
      "-pthread",
      "-Werror=return-type",
      "-fstack-clash-protection",
      whole_library ? "-DMEMOLAB_WHOLE_LIBRARY" : "-Ishort"};
  if (sanitized) {
    // The assertions catch an index so far out that it lands in valid memory.
    flags.insert(flags.end(),
                 {"-o", "sanitized", "-Og", "-g1",
                  "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                  "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"});
  } else {
    flags.insert(flags.end(), {"-o", "optimised", "-O2"});
  }
  return flags;
}

bool may_lack_a_header(const std::vector<Diagnostic>& errors) {
  static const Regex kUnknownName(
      "not declared|not been declared|does not name a|is not a member of "
      "'std|incomplete type|"
      "undeclared identifier|unknown type name|no (template|member|type) "
      "named");
  return std::any_of(errors.begin(), errors.end(), [](const Diagnostic& error) {
    return kUnknownName.matches(error.message);
  });
}

}  // namespace

Program::Program(const Workshop& workshop, const Outline& outline,
                 const Attempt& attempt)
    : workshop_(workshop), game_(attempt.game) {
  workshop.furnish(folder_.path());
  Excerpt excerpt(outline, attempt);
  excerpt.leave_out_headers(
      workshop
          .compile(folder_.path(), {"-Ishort", "-E", "-P", "-x", "c++", "-"},
                   excerpt.header_probe())
          .out);

  bool whole_library = false;
  for (int round = 0; round < kMostCompiles; ++round) {
    const std::vector<Diagnostic> errors = compile(excerpt, whole_library);
    if (errors.empty()) {
      errors_.clear();
      notes_ = excerpt.notes();
      return;
    }
    if (!whole_library && may_lack_a_header(errors)) {
      whole_library = true;
      continue;
    }
    // Later errors may be of our own making, from a helper that we left out.
    if (errors_.empty() ||
        (errors_.front().earlier_line != 0 && outline.attempts.size() > 1)) {
      errors_ = errors;
      notes_ = excerpt.notes();
    }
    if (!excerpt.leave_out_faulty(errors)) return;
  }
}

std::vector<Diagnostic> Program::compile(const Excerpt& excerpt,
                                         bool whole_library) {
  write_file(folder_ / kSolutionFile, excerpt.source());
  write_file(folder_ / "entry.cpp", excerpt.entry_point());
  std::array<process::Outcome, 2> outcomes;
  parallel_for(outcomes.size(), [&](std::size_t i) {
    outcomes.at(i) =
        workshop_.compile(folder_.path(), compile_flags(i == 1, whole_library));
  });
  has_sanitizers_ = outcomes[1].succeeded();
  const process::Outcome& outcome = outcomes[0];
  if (outcome.succeeded()) return {};
  if (contains(outcome.err, "No space left on device")) {
    throw CannotWork("the disk that holds " + folder_.path().string() +
                     " is full");
  }
  std::vector<Diagnostic> errors = parse_diagnostics(outcome.err);
  if (outcome.ending != process::Ending::kExited || errors.empty()) {
    return {
        {0,
         "the compiler was stopped: " +
             process::failure_of(outcome, workshop_.compile_limits()).cause}};
  }
  return errors;
}

process::Outcome Program::run(process::Command command, bool sanitized) const {
  command.words.insert(command.words.begin(),
                       sanitized ? "./sanitized" : "./optimised");
  command.folder = folder_.path();
  if (sanitized) {
    command.environment = {"MEMOLAB_SANITIZED=1",
                           "UBSAN_OPTIONS=print_stacktrace=1",
                           "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:"
                           "quarantine_size_mb=32:alloc_dealloc_mismatch=0"};
  }
  return workshop_.sandbox().run(command);
}

}  // namespace memolab::judge
