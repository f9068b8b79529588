#include "harness/judge/program.hpp"

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/parallel.hpp"
#include "harness/base/text.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {
namespace {

using Errors = std::vector<CompileError>;

constexpr int kMostCompiles = 10;

bool has_error(const Errors& errors, CompileError::Kind kind) {
  return std::any_of(errors.begin(), errors.end(),
                     [&](auto& error) { return error.kind == kind; });
}

// The try that gets furthest has understood the file best.
std::pair<bool, int> progress_of(const Errors& errors) {
  const CompileError& first = errors.front();
  return {first.kind == CompileError::kAtLinking,
          first.kind == CompileError::kCompilerFault ? -1 : first.line};
}

}  // namespace

Program::Program(Toolchains& toolchains, const Outline& outline,
                 const Attempt& attempt)
    : outline_(outline), attempt_(attempt) {
  for (std::size_t i = 0; (toolchain_ = toolchains.at(i)) != nullptr; ++i) {
    const Compiler& compiler = toolchain_->compiler();
    tried_leetcodes_compiler_ |= compiler.is_as_new_as_leetcodes();
    toolchain_->write_support_files(folder_.path());
    for (const Reading reading : readings_of(outline, attempt)) {
      Excerpt excerpt(outline, attempt, reading);
      const Errors errors = compile_and_trim(excerpt);
      const bool is_last = errors.empty() || is_switched_off_ ||
                           has_error(errors, CompileError::kOverLimit);
      if (errors.empty() || errors_.empty() ||
          progress_of(errors) > progress_of(errors_)) {
        errors_ = errors;
        notes_ = excerpt.notes(errors.empty());
      }
      if (errors.empty() && i > 0) {
        notes_.push_back("Compiled with " + compiler.name() + ", since " +
                         toolchains.at(0)->compiler().name() + " could not.");
      }
      if (is_last) return;
    }
    // Every compiler has the same linker.
    if (has_error(errors_, CompileError::kAtLinking)) return;
  }
}

Errors Program::compile_and_trim(Excerpt& excerpt) {
  bool whole_library = false;
  Errors errors = compile(excerpt, whole_library);
  if (errors.empty() || has_error(errors, CompileError::kOverLimit))
    return errors;
  const std::string probed =
      toolchain_->preprocess(folder_.path(), excerpt.probe());
  is_switched_off_ = excerpt.is_switched_off(probed);
  if (excerpt.leave_out_prose_and_headers(probed))
    errors = compile(excerpt, whole_library);

  // Once faulty code is gone, the errors only say that it is missed.
  Errors original;
  for (int round = 0; round < kMostCompiles && !errors.empty(); ++round) {
    if (!whole_library && original.empty() &&
        has_error(errors, CompileError::kUnknownName)) {
      whole_library = true;
    } else if (!excerpt.leave_out_copies(errors)) {
      if (original.empty()) original = errors;
      if (!excerpt.leave_out_faulty(errors)) break;
    }
    errors = compile(excerpt, whole_library);
  }
  if (errors.empty()) return errors;
  if (Errors causes = excerpt.causes_of(errors, original); !causes.empty()) {
    if (causes.front().line != errors.front().line) return causes;
    errors = causes;
  }
  // A missing brace or semicolon at the end trips our own code, which follows.
  if (errors.front().line == outline_.pieces[attempt_.piece].first_line) {
    write_file(folder_ / excerpt.entry_file(), excerpt.includes());
    const process::Outcome alone = toolchain_->build(
        folder_.path(), excerpt.entry_file(), Build::kOptimised,
        {"-fsyntax-only", "-DMEMOLAB_WHOLE_LIBRARY"});
    if (alone.ending == process::Ending::kExited && alone.code != 0)
      return parse_compile_errors(alone.err);
  }
  return errors;
}

Errors Program::compile(const Excerpt& excerpt, bool whole_library) {
  write_file(folder_ / kSolutionFile, excerpt.source());
  write_file(folder_ / excerpt.entry_file(),
             excerpt.includes() + excerpt.entry_point());
  std::array<process::Outcome, 2> outcomes;
  const auto build = [&](std::size_t i) {
    outcomes.at(i) = toolchain_->build(
        folder_.path(), excerpt.entry_file(),
        i == 0 ? Build::kOptimised : Build::kSanitized,
        {whole_library ? "-DMEMOLAB_WHOLE_LIBRARY" : "-Ishort"});
  };
  // Most files compile at once. One that didn't may well fail again.
  if (!std::exchange(is_first_try_, false)) {
    build(0);
    if (outcomes[0].succeeded()) build(1);
  } else {
    parallel_for(outcomes.size(), build);
  }
  has_sanitized_build_ = outcomes[1].succeeded();
  const process::Outcome& outcome = outcomes[0];
  if (outcome.succeeded()) return {};
  if (contains(outcome.err, "No space left on device")) {
    throw CannotWork("the disk that holds " + folder_.path().string() +
                     " is full");
  }
  if (outcome.ending == process::Ending::kExited)
    return parse_compile_errors(outcome.err);
  return {
      {.kind = CompileError::kOverLimit,
       .message =
           "the compiler was stopped: " +
           process::failure_of(outcome, toolchain_->compile_limits()).cause}};
}

std::string Program::why_not_sanitized() const {
  return has_sanitized_build_
             ? toolchain_->why_not_sanitized()
             : "the compiler could not build it into this file";
}

process::Outcome Program::run(process::Command command, Build kind) const {
  command.folder = folder_.path();
  return toolchain_->run(std::move(command), kind);
}

}  // namespace memolab::judge
