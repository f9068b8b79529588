// A compiler, its sandbox and the driver: what judging any file needs.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "harness/judge/compilers.hpp"
#include "harness/process/sandbox.hpp"

namespace memolab::judge {

using Words = std::vector<std::string>;

// Of the two programs that are made from a solution.
enum class Build { kOptimised, kSanitized };

class Toolchain {
 public:
  // Throws CannotWork if the compiler can't make a program that starts.
  Toolchain(Compiler compiler, Seconds compile_limit);

  const Compiler& compiler() const { return compiler_; }
  const process::Limits& compile_limits() const { return limits_; }
  const std::string& why_not_isolated() const {
    return sandbox_.why_not_isolated();
  }

  // Empty if AddressSanitizer works. If not, the sanitized build has as many of
  // the other checks as do.
  const std::string& why_not_sanitized() const { return why_not_sanitized_; }

  // Puts the preludes and the compiled driver into a folder.
  void write_support_files(const fs::path& folder) const;

  // The standard output of the preprocessor.
  std::string preprocess(const fs::path& folder, const std::string& text) const;

  // Compiles `entry`, as C if it ends in .c, and links it with the driver.
  process::Outcome build(const fs::path& folder, const std::string& entry,
                         Build kind, const Words& flags) const;

  // The command's words are the driver's arguments, and its folder is the one
  // built in. Throws CannotWork if the program dies before the driver starts.
  process::Outcome run(process::Command command, Build kind) const;

 private:
  process::Outcome compile(const fs::path& folder, Words arguments,
                           const std::string& input = "") const;
  void choose_standard(const fs::path& folder);
  void build_driver(const fs::path& folder);
  void choose_sanitizers(const fs::path& folder);
  std::string why_it_cannot_start(const fs::path& folder, Build kind) const;

  Compiler compiler_;
  process::Sandbox sandbox_;
  process::Limits limits_;
  std::string standard_;
  std::string driver_;
  std::string sanitizers_;
  std::string why_not_sanitized_;
};

// The default toolchain, and then the fallbacks, each set up when first needed.
class Toolchains {
 public:
  explicit Toolchains(Seconds compile_limit);

  const Toolchain* at(std::size_t index);  // Null past the last.

 private:
  Seconds compile_limit_;
  std::deque<Toolchain> ready_;
  std::optional<std::vector<Compiler>> untried_;
};

}  // namespace memolab::judge
