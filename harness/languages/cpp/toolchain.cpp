#include "harness/languages/cpp/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>
#include <mutex>
#include <utility>

#include "generated/toolchain.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/parallel.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::languages {
namespace {

constexpr const char* kKit = "harness/languages/cpp/kit";

const Kit& kit_files() {
  static const Kit kFiles{
#include "generated/kit_cpp.inc"
  };
  return kFiles;
}

std::string file_of(BuildKind kind) {
  return kind == BuildKind::kSanitized ? "./sanitized"
         : kind == BuildKind::kProbed  ? "./probed"
                                       : "./optimised";
}

std::vector<fs::path> with_folders_of_maps(std::vector<fs::path> folders) {
  for (const catalog::Map& map : catalog::maps()) {
    for (const fs::path path : map.paths) {
      std::error_code missing;
      const fs::path folder =
          fs::is_directory(path, missing) ? path : path.parent_path();
      if (std::count(folders.begin(), folders.end(), folder) == 0)
        folders.push_back(folder);
    }
  }
  return folders;
}

// Under Landlock the linker may not do this itself.
void make_executable(const fs::path& program) {
  std::error_code missing;
  fs::permissions(program, fs::perms::owner_exec,
                  fs::perm_options::add | fs::perm_options::nofollow, missing);
}

}  // namespace

process::Limits compile_limits(Seconds time) {
  process::Limits limits = process::judge_limits(time, 2 * kGiB);
  limits.stack = 64 * kMiB;
  limits.file_size = 512 * kMiB;
  limits.disk = 2 * limits.file_size;
  return limits;
}

Toolchain::Toolchain(Compiler compiler)
    : compiler_(std::move(compiler)),
      cache_(compiler_.program, fmt::format("{} {} {}", generated::kVersion,
                                            compiler_.flags, kit_files())),
      sandbox_(compiler_.program, with_folders_of_maps({cache_.folder()})) {
  const TempFolder folder;
  choose_standard(folder.path());
  build_driver(folder.path());
  choose_sanitizers(folder.path());
  precompile_library();
}

// C++23, as on LeetCode, under the name that older compilers know too.
void Toolchain::choose_standard(const fs::path& folder) {
  standard_ = "-std=gnu++2b";
  if (!compile(folder, {standard_, "-E", "-x", "c++", "-"}).succeeded())
    standard_ = "-std=gnu++2a";
}

void Toolchain::build_driver(const fs::path& folder) {
  write_support_files(folder);
  try {
    cache_.fetch("driver.so", folder / "driver.so", [&] {
      require_success(compile(
          folder, {"-std=gnu++17", "-O2", "-I.", "-shared", "-fPIC", "-fno-plt",
                   fs::path(kKit) / "driver.cpp", "-o", "driver.so"}));
    });
    start_empty_program(folder, BuildKind::kOptimised);
  } catch (const ToolFailed& error) {
    throw ToolFailed(
        fmt::format("{} can't make the judge's own program: {}",
                    compiler_.program.string(), error.what()),
        "set CXX to a compiler for C++20, and TMPDIR to a folder that "
        "programs may run from");
  }
  driver_ = read_file(folder / "driver.so");
}

void Toolchain::choose_sanitizers(const fs::path& folder) {
  for (const char* wanted : {"address,undefined", "undefined"}) {
    sanitizers_ = wanted;
    try {
      return start_empty_program(folder, BuildKind::kSanitized);
    } catch (const ToolFailed& error) {
      if (why_not_sanitized_.empty()) why_not_sanitized_ = error.what();
    }
  }
  sanitizers_.clear();
}

void Toolchain::start_empty_program(const fs::path& folder,
                                    BuildKind kind) const {
  cache_.fetch("empty " + sanitizers_, folder / file_of(kind), [&] {
    write_scratch(
        folder / "empty.c",
        "__attribute__((visibility(\"default\"))) void memolab_ask() {}");
    require_success(build(folder, "empty.c", kind, {}, compile_limits()));
  });
  make_executable(folder / file_of(kind));
  run({.words = {},
       .limits = process::judge_limits(Seconds(10), kGiB),
       .folder = folder},
      kind);
}

// Most of the time to compile a solution would go to the standard headers. GCC
// ignores a precompiled one that no longer fits; Clang would stop at it.
void Toolchain::precompile_library() const {
  if (compiler_.is_clang || cache_.folder().empty()) return;
  parallel_for(2, [&](std::size_t i) {
    const BuildKind kind =
        i == 0 ? BuildKind::kOptimised : BuildKind::kSanitized;
    const fs::path name = library_folder(kind) / "library.hpp.gch";
    if (cache_.has(name)) return;
    const TempFolder folder;
    write_support_files(folder.path());
    Words words = flags_of(kind);
    words.insert(words.end(), {standard_, "-x", "c++-header",
                               fs::path(kKit) / "library.hpp", "-o", "header"});
    try {
      require_success(compile(folder.path(), words));
      cache_.keep(name, folder / "header");
    } catch (const CannotWork&) {
      return;  // There may still be room for a solution, which is far smaller.
    }
  });
}

fs::path Toolchain::library_folder(BuildKind kind) const {
  return fingerprint(fmt::format("{} {}", standard_, flags_of(kind)));
}

void Toolchain::write_support_files(const fs::path& folder) const {
  lay_out(kit_files(), folder);
  write_scratch(folder / "short/bits/stdc++.h", "");  // The prelude stands in.
  write_scratch(folder / "driver.so", driver_);
}

process::Outcome Toolchain::compile(const fs::path& folder, Words arguments,
                                    const std::string& input,
                                    const process::Limits& limits) const {
  Words words = compiler_.flags;
  words.insert(words.begin(), compiler_.program);
  words.insert(words.end(), {"-pipe", "-fdiagnostics-color=never", "-Wno-error",
                             "-fvisibility=hidden"});
  words.insert(words.end(), arguments.begin(), arguments.end());
  return sandbox_.run(
      {.words = words, .input = input, .limits = limits, .folder = folder});
}

std::string Toolchain::preprocess(const fs::path& folder,
                                  const std::string& text) const {
  return compile(folder, {standard_, "-Ishort", "-E", "-P", "-x", "c++", "-"},
                 text)
      .out;
}

Words Toolchain::flags_of(BuildKind kind) const {
  Words words{
      "-I.",
      "-pthread",
      "-ffunction-sections",
      "-Werror=return-type",        // As on LeetCode.
      "-fno-finite-loops",          // Or an endless loop may be dropped.
      "-fstack-clash-protection"};  // A huge local array is a stack overflow.
  if (kind != BuildKind::kSanitized) {
    words.emplace_back("-O2");
  } else {
    // The assertions catch an index so far out that it lands in valid memory.
    words.insert(words.end(),
                 {"-Og", "-g1", "-fno-omit-frame-pointer",
                  "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
    if (!sanitizers_.empty()) words.push_back("-fsanitize=" + sanitizers_);
  }
  return words;
}

process::Outcome Toolchain::build(const fs::path& folder,
                                  const std::string& entry, BuildKind kind,
                                  const Words& flags,
                                  const process::Limits& limits) const {
  Words words = entry.ends_with(".c")
                    ? Words{"-std=gnu17", "-fgnu89-inline", "-x", "c"}
                    : Words{standard_};
  words.insert(
      words.end(),
      {entry, "-x", "none", "./driver.so", "-o", file_of(kind), "-I",
       cache_.folder() / library_folder(kind), "-I", kKit, "-Wl,--wrap=main",
       "-Wl,--gc-sections",  // What nothing calls need not be defined.
       // Older sanitizers crash if the kernel picks the program's address.
       "-no-pie"});
  if (kind == BuildKind::kProbed)
    words.emplace_back("-fsanitize-coverage=trace-pc");
  // Or Clang would link a sanitizer's own callbacks, in place of the driver's.
  if (kind == BuildKind::kProbed && compiler_.is_clang)
    words.emplace_back("-fno-sanitize-link-runtime");
  for (const Words& more : {flags_of(kind), flags})
    words.insert(words.end(), more.begin(), more.end());
  process::Outcome outcome = compile(folder, words, "", limits);
  make_executable(folder / file_of(kind));
  return outcome;
}

process::Outcome Toolchain::run(process::Command command,
                                BuildKind kind) const {
  command.words.insert(command.words.begin(), file_of(kind));
  command.environment = {"UBSAN_OPTIONS=print_stacktrace=1"};
  if (kind == BuildKind::kSanitized && contains(sanitizers_, "address")) {
    command.environment.emplace_back(
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32:"
        "alloc_dealloc_mismatch=0");
  }
  return run_driver(sandbox_, command);
}

const Toolchain* toolchain_at(std::size_t index) {
  static std::mutex mutex;
  static std::deque<Toolchain> ready;
  static std::optional<std::vector<Compiler>> untried;
  const std::lock_guard lock(mutex);
  if (ready.empty()) ready.emplace_back(default_compiler());
  if (index >= ready.size() && !untried)
    untried = fallback_compilers(ready.front().compiler());
  while (index >= ready.size() && untried && !untried->empty()) {
    try {
      ready.emplace_back(untried->front());
      untried->erase(untried->begin());
    } catch (const ToolFailed&) {
      // One that is only half installed is as good as none.
      untried->erase(untried->begin());
    }
  }
  return index < ready.size() ? &ready[index] : nullptr;
}

}  // namespace memolab::languages
