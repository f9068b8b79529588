// A learner's class, compiled twice: optimised, and with sanitizers.
#pragma once

#include <string>
#include <vector>

#include "harness/judge/excerpt.hpp"
#include "harness/judge/toolchain.hpp"

namespace memolab::judge {

class Program {
 public:
  // Tries each reading of the file with each compiler, until one compiles.
  Program(Toolchains& toolchains, const Outline& outline,
          const Attempt& attempt);

  const Problem& problem() const { return *attempt_.problem; }
  const Source& source() const { return outline_.source; }
  const std::vector<std::string>& notes() const { return notes_; }

  // Empty if it compiled; otherwise those of the try that got furthest.
  const std::vector<CompileError>& errors() const { return errors_; }
  bool is_switched_off() const { return is_switched_off_; }  // By an #if.
  bool tried_leetcodes_compiler() const { return tried_leetcodes_compiler_; }

  bool has_sanitized_build() const { return has_sanitized_build_; }
  std::string why_not_sanitized() const;  // Empty if it has every check.

  // As Toolchain::run.
  process::Outcome run(process::Command command, Build kind) const;

 private:
  std::vector<CompileError> compile_and_trim(Excerpt& excerpt);
  std::vector<CompileError> compile(const Excerpt& excerpt, bool whole_library);

  const Outline& outline_;
  Attempt attempt_;
  const Toolchain* toolchain_ = nullptr;
  TempFolder folder_;
  std::vector<CompileError> errors_;
  std::vector<std::string> notes_;
  bool is_first_try_ = true;
  bool is_switched_off_ = false;
  bool tried_leetcodes_compiler_ = false;
  bool has_sanitized_build_ = false;
};

}  // namespace memolab::judge
