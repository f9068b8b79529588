#include "harness/judge/toolchain.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {
namespace {

constexpr const char* kCppPrelude =
#include "generated/harness/judge/kit/prelude.hpp.inc"
    ;
constexpr const char* kCPrelude =
#include "generated/harness/judge/kit/prelude.h.inc"
    ;
constexpr const char* kDriver =
#include "generated/harness/judge/kit/driver.cpp.inc"
    ;
constexpr const char* kGuard =
#include "generated/harness/process/guard.hpp.inc"
    ;
constexpr const char* kDriverHeader =
#include "generated/harness/judge/kit/driver.h.inc"
    ;
constexpr const char* kWire =
#include "generated/harness/input/wire.hpp.inc"
    ;

std::string file_of(Build kind) {
  return kind == Build::kSanitized ? "./sanitized" : "./optimised";
}

std::string first_complaint(const process::Outcome& outcome) {
  if (contains(outcome.err, "ulimit -v") ||
      contains(outcome.err, "AddressSanitizer failed to allocate")) {
    return "the address space is limited, as by `ulimit -v`";
  }
  std::string line = trim(outcome.err.substr(0, outcome.err.find('\n')));
  RE2::Replace(&line, R"(^==\d+==)", "");
  return line.empty() ? process::failure_of(outcome, {}).cause : line;
}

}  // namespace

Toolchain::Toolchain(Compiler compiler, Seconds compile_limit)
    : compiler_(std::move(compiler)),
      sandbox_(compiler_.program),
      limits_(process::judge_limits(Seconds(60), 2 * kGiB)) {
  limits_.stack = 64 * kMiB;
  limits_.file_size = 512 * kMiB;
  const TempFolder folder;
  choose_standard(folder.path());
  build_driver(folder.path());
  choose_sanitizers(folder.path());
  limits_.cpu = limits_.idle = compile_limit;
}

// C++23, as on LeetCode, under the name that older compilers know too.
void Toolchain::choose_standard(const fs::path& folder) {
  standard_ = "-std=gnu++2b";
  if (!compile(folder, {standard_, "-E", "-x", "c++", "-"}).succeeded())
    standard_ = "-std=gnu++2a";
}

void Toolchain::build_driver(const fs::path& folder) {
  write_file(folder / "harness/process/guard.hpp", kGuard);
  write_file(folder / "harness/input/wire.hpp", kWire);
  write_support_files(folder);
  write_file(folder / "driver.cpp", kDriver);
  const process::Outcome outcome =
      compile(folder, {"-std=gnu++17", "-O2", "-I.", "-shared", "-fPIC",
                       "-fno-plt", "driver.cpp", "-o", "driver.so"});
  std::string fault = outcome.succeeded() ? "" : first_complaint(outcome);
  if (fault.empty()) fault = why_it_cannot_start(folder, Build::kOptimised);
  if (!fault.empty()) {
    throw CannotWork(
        fmt::format("{} can't make the judge's own program: {}",
                    compiler_.program.string(), fault),
        "set CXX to a compiler for C++20, and TMPDIR to a folder that "
        "programs may run from");
  }
  driver_ = read_file(folder / "driver.so");
}

void Toolchain::choose_sanitizers(const fs::path& folder) {
  for (const char* wanted : {"address,undefined", "undefined"}) {
    sanitizers_ = wanted;
    const std::string fault = why_it_cannot_start(folder, Build::kSanitized);
    if (fault.empty()) return;
    if (why_not_sanitized_.empty()) why_not_sanitized_ = fault;
  }
  sanitizers_.clear();
}

std::string Toolchain::why_it_cannot_start(const fs::path& folder,
                                           Build kind) const {
  write_file(folder / "empty.c",
             "__attribute__((visibility(\"default\"))) void memolab_ask() {}");
  const process::Outcome built = build(folder, "empty.c", kind, {});
  if (!built.succeeded()) return first_complaint(built);
  try {
    run({.words = {},
         .limits = process::judge_limits(Seconds(10), kGiB),
         .folder = folder},
        kind);
    return "";
  } catch (const CannotWork& error) {
    return error.what();
  }
}

void Toolchain::write_support_files(const fs::path& folder) const {
  write_file(folder / "prelude.hpp", kCppPrelude);
  write_file(folder / "prelude.h", kCPrelude);
  write_file(folder / "harness/judge/kit/driver.h", kDriverHeader);
  write_file(folder / "short/bits/stdc++.h", "");  // The prelude stands in.
  write_file(folder / "driver.so", driver_);
}

process::Outcome Toolchain::compile(const fs::path& folder, Words arguments,
                                    const std::string& input) const {
  Words words = compiler_.flags;
  words.insert(words.begin(), compiler_.program);
  words.insert(words.end(), {"-pipe", "-fdiagnostics-color=never", "-Wno-error",
                             "-fvisibility=hidden"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return sandbox_.run(
      {.words = words, .input = input, .limits = limits_, .folder = folder});
}

std::string Toolchain::preprocess(const fs::path& folder,
                                  const std::string& text) const {
  return compile(folder, {standard_, "-Ishort", "-E", "-P", "-x", "c++", "-"},
                 text)
      .out;
}

process::Outcome Toolchain::build(const fs::path& folder,
                                  const std::string& entry, Build kind,
                                  const Words& flags) const {
  Words words = entry.ends_with(".c")
                    ? Words{"-std=gnu17", "-fgnu89-inline", "-x", "c"}
                    : Words{standard_};
  words.insert(
      words.end(),
      {entry, "-x", "none", "./driver.so", "-o", file_of(kind), "-pthread",
       "-Wl,--wrap=main",
       // What nothing calls need not be defined.
       "-ffunction-sections", "-Wl,--gc-sections",
       "-Werror=return-type",       // As on LeetCode.
       "-fno-finite-loops",         // Or an endless loop may be dropped.
       "-fstack-clash-protection",  // A huge local array is a stack overflow.
       // Older sanitizers crash if the kernel picks the program's address.
       "-no-pie"});
  if (kind == Build::kOptimised) {
    words.emplace_back("-O2");
  } else {
    // The assertions catch an index so far out that it lands in valid memory.
    words.insert(words.end(),
                 {"-Og", "-g1", "-fno-omit-frame-pointer",
                  "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
    if (!sanitizers_.empty()) words.push_back("-fsanitize=" + sanitizers_);
  }
  words.insert(words.end(), flags.begin(), flags.end());
  return compile(folder, words);
}

process::Outcome Toolchain::run(process::Command command, Build kind) const {
  command.words.insert(command.words.begin(), file_of(kind));
  command.environment = {"UBSAN_OPTIONS=print_stacktrace=1"};
  if (kind == Build::kSanitized && contains(sanitizers_, "address")) {
    command.environment.emplace_back(
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32:"
        "alloc_dealloc_mismatch=0");
  }
  bool started = false;
  command.on_line = [&, pass_on = command.on_line](std::string_view line) {
    if (started) return !pass_on || pass_on(line);
    started = line == "ready";
    return true;
  };
  process::Outcome outcome = sandbox_.run(command);
  const bool died = outcome.ending == process::Ending::kExited ||
                    outcome.ending == process::Ending::kSignal;
  if (!started && died) throw CannotWork(first_complaint(outcome));
  return outcome;
}

Toolchains::Toolchains(Seconds compile_limit) : compile_limit_(compile_limit) {
  ready_.emplace_back(default_compiler(), compile_limit);
}

const Toolchain* Toolchains::at(std::size_t index) {
  if (index >= ready_.size() && !untried_)
    untried_ = fallback_compilers(ready_.front().compiler());
  while (index >= ready_.size() && untried_ && !untried_->empty()) {
    const Compiler next = untried_->front();
    untried_->erase(untried_->begin());
    try {
      ready_.emplace_back(next, compile_limit_);
    } catch (const CannotWork&) {
      continue;  // One that is only half installed is as good as none.
    }
  }
  return index < ready_.size() ? &ready_[index] : nullptr;
}

}  // namespace memolab::judge
