// What the languages share to build a learner's code and to run its driver.
#pragma once

#include <map>

#include "harness/base/error.hpp"
#include "harness/process/sandbox.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::languages {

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

}  // namespace memolab::languages
