#include "harness/judge/workshop.hpp"

#include <cstdlib>

#include "generated/toolchain.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {
namespace {

constexpr const char* kPrelude =
#include "generated/harness/judge/kit/prelude.hpp.inc"
    ;
constexpr const char* kDriver =
#include "generated/harness/judge/kit/driver.cpp.inc"
    ;
constexpr const char* kGuard =
#include "generated/harness/process/guard.hpp.inc"
    ;

fs::path find_compiler() {
  // CXX may be a launcher and a compiler, as in "ccache g++".
  const char* chosen = std::getenv("CXX");
  const bool is_chosen = chosen != nullptr && *chosen != '\0';
  std::vector<std::string> names{"g++", "clang++", "c++", "/usr/bin/g++",
                                 generated::kCompilerPath};
  if (is_chosen) {
    names = split(chosen, ' ');
    names.insert(names.begin(), chosen);
  }
  for (const std::string& name : names) {
    const auto found = process::find_program(name);
    if (found && !contains(fs::canonical(*found).filename().string(), "ccache"))
      return *found;
  }
  if (is_chosen)
    throw CannotWork(std::string("CXX names no compiler: ") + chosen,
                     "unset CXX");
  throw CannotWork("there is no C++ compiler on the PATH",
                   "apt install g++, or set CXX");
}

}  // namespace

Workshop::Workshop(Seconds compile_limit)
    : compiler_(find_compiler()),
      sandbox_(compiler_),
      limits_(process::judge_limits(Seconds(60), 2 * kGiB)) {
  limits_.stack = 64 * kMiB;
  limits_.file_size = 512 * kMiB;
  const TempFolder folder;
  write_file(folder / "harness/process/guard.hpp", kGuard);
  write_file(folder / "driver.cpp", kDriver);
  const process::Outcome outcome =
      compile(folder.path(), {"-O2", "-I.", "-c", "driver.cpp"});
  if (!outcome.succeeded()) {
    throw CannotWork(
        compiler_.string() +
            " can't compile the judge's own code: " + trim(outcome.err),
        "set CXX to a compiler for C++20");
  }
  driver_object_ = read_file(folder / "driver.o");
  limits_.cpu = limits_.idle = compile_limit;
}

void Workshop::furnish(const fs::path& folder) const {
  write_file(folder / "prelude.hpp", kPrelude);
  write_file(folder / "short/bits/stdc++.h",
             "");  // The prelude stands in for it.
  write_file(folder / "driver.o", driver_object_);
}

process::Outcome Workshop::compile(const fs::path& folder,
                                   std::vector<std::string> arguments,
                                   const std::string& input) const {
  arguments.insert(arguments.begin(), {compiler_, "-std=gnu++20", "-pipe",
                                       "-fdiagnostics-color=never"});
  return sandbox_.run({.words = arguments,
                       .input = input,
                       .limits = limits_,
                       .folder = folder});
}

}  // namespace memolab::judge
