#include "harness/languages/cpp/compilers.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>

#include "generated/toolchain.hpp"
#include "harness/base/environment.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/novelty.hpp"
#include "harness/process/runner.hpp"

namespace memolab::languages {
namespace {

// These need a home folder or a network, and the sandbox has neither.
bool is_launcher(const fs::path& program) {
  static const RE2 kLauncher("s?ccache|distcc|icecc|buildcache");
  return RE2::PartialMatch(fs::canonical(program).filename().string(),
                           kLauncher);
}

// A launcher may stand in for the compiler, under the compiler's name.
std::optional<fs::path> real_program(const std::string& name) {
  auto named = process::find_program(name);
  if (!named || !is_launcher(*named)) return named;
  for (const fs::path& folder : process::program_folders()) {
    auto found = process::find_program(folder / named->filename());
    if (found && !is_launcher(*found)) return found;
  }
  return std::nullopt;
}

Compiler identified(Compiler compiler) {
  const std::string macros =
      process::run({.words = {compiler.program, "-dM", "-E", "-x", "c++", "-"},
                    .limits = {.cpu = Seconds(30), .idle = Seconds(30)}})
          .out;
  compiler.is_clang =
      RE2::PartialMatch(macros, R"(__clang_major__ (\d+))", &compiler.version);
  if (!compiler.is_clang)
    RE2::PartialMatch(macros, R"(__GNUC__ (\d+))", &compiler.version);
  return compiler;
}

// From a value such as "g++", "ccache clang++-19" or "g++ -m64".
Compiler compiler_in(const std::string& setting) {
  if (const auto program = real_program(setting)) return {*program};
  std::vector<std::string> words;
  std::istringstream stream(setting);
  for (std::string word; stream >> std::quoted(word);) words.push_back(word);
  auto name = std::find_if(words.begin(), words.end(), [](auto& word) {
    return contains(word, "++") && !word.starts_with('-');
  });
  if (name == words.end())
    name = std::find_if(words.begin(), name, real_program);
  const auto program = name == words.end() ? std::nullopt : real_program(*name);
  if (!program)
    throw CannotWork("CXX names no compiler: " + setting, "unset CXX");
  return {*program, {name + 1, words.end()}};
}

std::optional<Compiler> newest_called(const std::string& family) {
  constexpr int kBeyondAnyVersion = 60;
  std::optional<Compiler> newest;
  if (const auto program = real_program(family))
    newest = identified({*program});
  for (int version = kBeyondAnyVersion;
       version > (newest ? newest->version : 0); --version) {
    if (const auto program =
            real_program(fmt::format("{}-{}", family, version)))
      return identified({*program});
  }
  return newest;
}

}  // namespace

std::string Compiler::name() const {
  return fmt::format("{} {}", is_clang ? "Clang" : "GCC", version);
}

Compiler default_compiler() {
  if (const std::string setting = trim(variable("CXX")); !setting.empty())
    return identified(compiler_in(setting));
  for (const char* name :
       {"g++", "clang++", "c++", "/usr/bin/g++", generated::kCompilerPath}) {
    if (const auto program = real_program(name)) return identified({*program});
  }
  throw CannotWork("there is no C++ compiler on the PATH",
                   "apt install g++, or set CXX");
}

std::vector<Compiler> fallback_compilers(const Compiler& first) {
  std::vector<Compiler> found;
  for (const char* family : {"clang++", "g++"}) {
    const auto newest = newest_called(family);
    if (newest && (newest->is_clang != first.is_clang ||
                   newest->version > first.version)) {
      found.push_back(*newest);
    }
  }
  return found;
}

std::string advice_on_compilers(const std::string& error,
                                const std::vector<Compiler>& tried) {
  const auto in_library = [](const std::string& names, int gcc) {
    return Novelty{
        fmt::format(
            R"(^(.*(named|identifier) '({0})'|'(std::[\w:]*)?({0})' (is not a member|was not|has not|does not)))",
            names),
        gcc,
        fmt::format("the C++ library here is too old for it. That of GCC {0} "
                    "has it: install g++-{0}, or conda-forge's gxx.",
                    gcc)};
  };
  static const std::vector<Novelty> kOfLibrary{
      in_library("iota|contains|fold_left|fold_right|fold_left_first|find_last|"
                 "zip|zip_transform|enumerate|pairwise|adjacent|slide|chunk|"
                 "chunk_by|stride|repeat|cartesian_product|format",
                 13),
      in_library("to|print|println|generator", 14),
      in_library("flat_map|flat_set|from_range|append_range|insert_range", 15)};
  static const std::vector<Novelty> kOfLanguage{
      {R"(^.*variabl[ey].(size|modified)|\n.*(\(\s*this\s+\w|\bstatic\b.*operator\s*[(\[]|\)\s*static\b|\[\[assume))",
       19,
       "LeetCode's compiler, Clang 19, is newer than any here. To find out: "
       "apt install clang-19 libclang-rt-19-dev"}};
  int gcc = 0, clang = 0;
  for (const Compiler& compiler : tried) {
    int& newest = compiler.is_clang ? clang : gcc;
    newest = std::max(newest, compiler.version);
  }
  // Clang uses GCC's library.
  const std::string advice = advice_on_versions(kOfLibrary, gcc, error);
  return advice.empty() ? advice_on_versions(kOfLanguage, clang, error)
                        : advice;
}

}  // namespace memolab::languages
