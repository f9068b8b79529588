// A learner's class, compiled twice: optimised, and with sanitizers.
#pragma once

#include <memory>

#include "harness/languages/cpp/excerpt.hpp"
#include "harness/languages/cpp/toolchain.hpp"

namespace memolab::languages {

class CppProgram : public Solution {
 public:
  // Tries each reading of the file with each compiler, until one compiles.
  // Throws Rejected with the errors of the try that got furthest.
  CppProgram(std::shared_ptr<const Outline> outline, const Candidate& attempt,
             Seconds compile_limit);

  process::Outcome run(process::Command command, BuildKind kind) const override;
  std::optional<Finding> finding_in(const process::Outcome& outcome,
                                    BuildKind kind) const override;
  void add_probes() const override;
  std::shared_ptr<Solution> on_map(const catalog::Map& map) const override;

  CppProgram(const CppProgram& plain, const catalog::Map& map);  // For on_map.

 private:
  using Errors = std::vector<CompileError>;

  Errors compile_somehow();
  Errors compile_and_trim(Excerpt& excerpt);
  Errors compile(const Excerpt& excerpt, bool whole_library);
  std::string entry_with(const std::string& before_solution) const;
  Rejected rejection(const Errors& errors) const;

  std::shared_ptr<const Outline> outline_;
  Candidate attempt_;
  process::Limits limits_;
  const Toolchain* toolchain_ = nullptr;
  TempFolder folder_;
  std::string entry_file_, entry_, solution_,
      library_flag_;              // Of the latest try.
  bool is_switched_off_ = false;  // By an #if.
  std::vector<Compiler> tried_;
};

}  // namespace memolab::languages
