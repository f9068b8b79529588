// A compiler, its sandbox and the driver: what judging any file needs.
#pragma once

#include <string>
#include <vector>

#include "harness/languages/cache.hpp"
#include "harness/languages/cpp/compilers.hpp"
#include "harness/languages/driver.hpp"

namespace memolab::languages {

process::Limits compile_limits(Seconds time = Seconds(60));

class Toolchain {
 public:
  // Throws CannotWork if the compiler can't make a program that starts.
  explicit Toolchain(Compiler compiler);

  const Compiler& compiler() const { return compiler_; }

  // Empty if AddressSanitizer works. If not, the sanitized build has as many of
  // the other checks as do.
  const std::string& why_not_sanitized() const { return why_not_sanitized_; }

  // Puts the preludes and the compiled driver into a folder.
  void write_support_files(const fs::path& folder) const;

  // The standard output of the preprocessor.
  std::string preprocess(const fs::path& folder, const std::string& text) const;

  // Compiles `entry`, as C if it ends in .c, and links it with the driver.
  process::Outcome build(const fs::path& folder, const std::string& entry,
                         BuildKind kind, const Words& flags,
                         const process::Limits& limits) const;

  // As Solution::run. The command's folder is the one built in.
  process::Outcome run(process::Command command, BuildKind kind) const;

 private:
  process::Outcome compile(
      const fs::path& folder, Words arguments, const std::string& input = "",
      const process::Limits& limits = compile_limits()) const;
  Words flags_of(BuildKind kind) const;
  fs::path library_folder(BuildKind kind) const;  // In the cache.
  void choose_standard(const fs::path& folder);
  void build_driver(const fs::path& folder);
  void choose_sanitizers(const fs::path& folder);
  void precompile_library() const;
  void start_empty_program(const fs::path& folder, BuildKind kind) const;

  Compiler compiler_;
  Cache cache_;
  process::Sandbox sandbox_;
  std::string standard_;
  std::string driver_;
  std::string sanitizers_;
  std::string why_not_sanitized_;
};

// The default toolchain, and then the fallbacks, each set up when first needed.
// Null past the last.
const Toolchain* toolchain_at(std::size_t index);

}  // namespace memolab::languages
