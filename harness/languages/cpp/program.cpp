#include "harness/languages/cpp/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/cpp/probes.hpp"
#include "harness/languages/cpp/sanitizer.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::languages {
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

CppProgram::CppProgram(std::shared_ptr<const Outline> outline,
                       const Candidate& attempt, Seconds compile_limit)
    : Solution(*attempt.problem, outline->source),
      outline_(std::move(outline)),
      attempt_(attempt),
      limits_(compile_limits(compile_limit)) {
  if (const Errors errors = compile_somehow(); !errors.empty())
    throw rejection(errors);
  lasting_state = "a static or global variable";
  why_not_sanitized = has_sanitized_build
                          ? toolchain_->why_not_sanitized()
                          : "the compiler could not build it into this file";
}

CppProgram::CppProgram(const CppProgram& plain, const catalog::Map& map)
    : Solution(plain.problem, plain.source),
      attempt_(plain.attempt_),
      limits_(compile_limits()),
      toolchain_(plain.toolchain_) {
  traits = plain.traits;
  traits.map = map.name;
  toolchain_->write_support_files(folder_.path());
  write_scratch(folder_ / kSolutionFile, plain.solution_);
  write_scratch(folder_ / "map.hpp", map.source);
  // A library's own assertions would be timed too.
  write_scratch(
      folder_ / plain.entry_file_,
      plain.entry_with(
          "#define NDEBUG\n#include \"map.hpp\"\n#undef NDEBUG\n#include "
          "<cassert>\n#include \"other_map.hpp\"\n"));
  Words flags{plain.library_flag_, "-DMEMOLAB_MAP=" + map.class_name,
              "-Wl,--as-needed"};
  for (const fs::path path : map.paths) {
    if (!fs::exists(path))
      throw CannotWork("its library is not installed: " + path.string() +
                       " is missing");
    flags.insert(
        flags.end(),
        {fs::is_directory(path) ? "-idirafter"
                                : "-Wl,-rpath," + path.parent_path().string(),
         path});
  }
  const process::Outcome built = toolchain_->build(
      folder_.path(), plain.entry_file_, BuildKind::kOptimised, flags, limits_);
  if (!built.succeeded()) {
    const CompileError first = parse_compile_errors(built.err).front();
    constexpr std::size_t kLongest = 120;
    throw CannotWork(
        contains(first.message, "No such file") ||
                contains(first.message, "file not found")
            ? "its headers are not installed"
            : fmt::format("it can't take your key, or lacks something that you "
                          "use ({}{})",
                          first.line > 0
                              ? source.place(first.line, first.line) + ": "
                              : "",
                          first.message.substr(0, kLongest)));
  }
  has_sanitized_build = toolchain_->why_not_sanitized().empty() &&
                        toolchain_
                            ->build(folder_.path(), plain.entry_file_,
                                    BuildKind::kSanitized, flags, limits_)
                            .succeeded();
}

std::shared_ptr<Solution> CppProgram::on_map(const catalog::Map& map) const {
  if (entry_file_.ends_with(".c")) return nullptr;
  return std::make_shared<CppProgram>(*this, map);
}

std::string CppProgram::entry_with(const std::string& before_solution) const {
  const std::string solution = fmt::format("#include \"{}\"", kSolutionFile);
  return replace_all(entry_, solution, before_solution + solution);
}

Errors CppProgram::compile_somehow() {
  Errors furthest;
  for (std::size_t i = 0; (toolchain_ = toolchain_at(i)) != nullptr; ++i) {
    const Compiler& compiler = toolchain_->compiler();
    tried_.push_back(compiler);
    toolchain_->write_support_files(folder_.path());
    for (const Reading reading : readings_of(*outline_, attempt_)) {
      Excerpt excerpt(*outline_, attempt_, reading);
      const Errors errors = compile_and_trim(excerpt);
      const bool is_last = errors.empty() || is_switched_off_ ||
                           has_error(errors, CompileError::kOverLimit);
      if (errors.empty() || furthest.empty() ||
          progress_of(errors) > progress_of(furthest)) {
        furthest = errors;
        notes = excerpt.notes(errors.empty());
        lost_faulty_code = excerpt.lost_faulty_code();
      }
      if (errors.empty() && i > 0) {
        notes.push_back("Compiled with " + compiler.name() + ", since " +
                        toolchain_at(0)->compiler().name() + " could not.");
      }
      if (is_last) return furthest;
    }
    // Every compiler has the same linker.
    if (has_error(furthest, CompileError::kAtLinking)) break;
  }
  return furthest;
}

Errors CppProgram::compile_and_trim(Excerpt& excerpt) {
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
  if (errors.front().line == outline_->pieces[attempt_.piece].first_line) {
    write_scratch(folder_ / excerpt.entry_file(), excerpt.includes());
    const process::Outcome alone = toolchain_->build(
        folder_.path(), excerpt.entry_file(), BuildKind::kOptimised,
        {"-fsyntax-only", "-DMEMOLAB_WHOLE_LIBRARY"}, limits_);
    if (alone.ending == process::Ending::kExited && alone.code != 0)
      return parse_compile_errors(alone.err);
  }
  return errors;
}

Errors CppProgram::compile(const Excerpt& excerpt, bool whole_library) {
  solution_ = excerpt.source();
  entry_ = excerpt.includes() + excerpt.entry_point();
  write_scratch(folder_ / kSolutionFile, solution_);
  write_scratch(folder_ / excerpt.entry_file(), entry_);
  const bool is_first_try = entry_file_.empty();
  entry_file_ = excerpt.entry_file();
  library_flag_ = whole_library ? "-DMEMOLAB_WHOLE_LIBRARY" : "-Ishort";
  std::array<process::Outcome, 2> outcomes;
  const auto build = [&](std::size_t i) {
    outcomes.at(i) = toolchain_->build(
        folder_.path(), entry_file_,
        i == 0 ? BuildKind::kOptimised : BuildKind::kSanitized, {library_flag_},
        limits_);
  };
  // A file that did not compile at once may well fail again.
  if (!is_first_try) {
    build(0);
    if (outcomes[0].succeeded()) build(1);
  } else {
    parallel_for(outcomes.size(), build);
  }
  has_sanitized_build = outcomes[1].succeeded();
  const process::Outcome& outcome = outcomes[0];
  if (outcome.succeeded()) return {};
  if (outcome.ending == process::Ending::kExited)
    return parse_compile_errors(outcome.err);
  return {{.kind = CompileError::kOverLimit,
           .message = "the compiler was stopped: " +
                      process::failure_of(outcome, limits_).cause}};
}

Rejected CppProgram::rejection(const Errors& errors) const {
  std::vector<std::pair<int, std::string>> placed;
  for (const CompileError& error : errors)
    placed.emplace_back(error.line, error.message);
  std::string detail = errors_text(source, placed);
  const CompileError& first = errors.front();
  const bool is_ours = first.kind == CompileError::kCompilerFault;
  if (is_ours) detail.insert(0, "the compiler itself failed: ");
  const std::string advice = advice_on_compilers(
      first.message + "\n" + source.text_of(first.line), tried_);
  if (is_switched_off_) {
    detail += "\nAn #if leaves the solution out.";
  } else if (!advice.empty()) {
    detail += "\n" + advice;
  }
  Rejected rejected(detail, source.own_line(first.line));
  rejected.may_be_valid = !advice.empty();
  if (is_ours) rejected.verdict = process::Verdict::kJE;
  rejected.notes = notes;
  rejected.is_switched_off = is_switched_off_;
  return rejected;
}

process::Outcome CppProgram::run(process::Command command,
                                 BuildKind kind) const {
  command.folder = folder_.path();
  if (kind == BuildKind::kProbed && !traits.map.empty())
    kind = BuildKind::kOptimised;
  process::Outcome outcome = toolchain_->run(std::move(command), kind);
  if (kind == BuildKind::kSanitized &&
      outcome.ending != process::Ending::kStopped)
    outcome.ending = ending_under_sanitizer(outcome);
  return outcome;
}

std::optional<Finding> CppProgram::finding_in(const process::Outcome& outcome,
                                              BuildKind kind) const {
  return kind == BuildKind::kSanitized ? sanitizer_finding(outcome)
                                       : std::nullopt;
}

void CppProgram::add_probes() const {
  if (entry_file_.ends_with(".c"))
    throw CannotWork("calls are not counted in C");
  for (const bool with_values : {true, false}) {
    const Probed probed = with_probes(solution_, with_values);
    write_scratch(folder_ / kSolutionFile, probed.source);
    write_scratch(folder_ / entry_file_,
                  entry_with("#include \"probe.hpp\"\n" + probed.table));
    Words flags{library_flag_};
    if (!with_values) flags.emplace_back("-DMEMOLAB_COUNTS_ONLY");
    if (toolchain_
            ->build(folder_.path(), entry_file_, BuildKind::kProbed, flags,
                    limits_)
            .succeeded())
      return;
  }
  throw CannotWork("it does not compile with a counter in it");
}

}  // namespace memolab::languages
