// A learner's solution, built and ready to be asked, whatever its language.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <map>
#include "harness/base/error.hpp"
#include "harness/catalog/problem.hpp"
#include "harness/judge/source.hpp"
#include "harness/process/sandbox.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::judge {

using Words = std::vector<std::string>;

// Of the programs that are made from a solution.
enum class Build { kOptimised, kSanitized, kProbed };

// Why a solution can't be built: a CE, as a rule.
struct Rejected : BadInput {
  explicit Rejected(const std::string& detail, int line = 0)
      : BadInput(detail), line(line) {}

  int line;
  process::Verdict verdict = process::Verdict::kCE;
  Words notes{};
  bool may_be_valid = false;     // For newer tools than those here.
  bool is_switched_off = false;  // The file itself says not to build it.
};

// A compiler or a driver failed at what is the judge's own.
struct ToolFailed : CannotWork {
  using CannotWork::CannotWork;
};

// What the language can say of a failure, beyond how the process ended.
struct Finding {
  process::Failure failure;
  int line = 0;            // The innermost of the learner's; 0 if none shows.
  std::string returned{};  // A value of the wrong type.
};

class Program {
 public:
  Program(const Problem& problem, Source source)
      : problem(problem), source(std::move(source)) {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  virtual ~Program() = default;

  // The command's words go to the language's driver, which answers each line
  // of input as harness/input/wire.hpp says. Throws CannotWork if the driver
  // does not start.
  virtual process::Outcome run(process::Command command, Build kind) const = 0;

  virtual std::optional<Finding> finding_in(const process::Outcome& outcome,
                                            Build kind) const = 0;

  // Makes the build that counts and records calls: see explain/probe.hpp.
  // Throws Rejected or CannotWork if it can't.
  virtual void add_probes() = 0;

  const Problem& problem;
  const Source source;
  Words notes;
  std::string lasting_state;  // Where a value may outlive a call.
  bool has_sanitized_build = false;
  std::string why_not_sanitized;  // Empty if it has its language's every check.
};

// The files that a language puts beside a solution, by their paths.
using Kit = std::map<std::string, std::string>;

void lay_out(const Kit& kit, const fs::path& folder);

// A driver's first line is "ready", and is not passed on.
process::Outcome run_driver(const process::Sandbox& sandbox,
                            process::Command command);

// The first line that a failed tool wrote, or else how it ended.
std::string first_complaint(const process::Outcome& outcome);

void require_success(const process::Outcome& outcome);  // Or ToolFailed.

// "line 3: …", a line each for the first few.
std::string errors_text(const Source& source,
                        const std::vector<std::pair<int, std::string>>& errors);

}  // namespace memolab::judge
