// A learner's class, compiled twice: optimised, and with sanitizers.
#pragma once

#include <string>
#include <vector>

#include "harness/judge/excerpt.hpp"
#include "harness/judge/workshop.hpp"

namespace memolab::judge {

class Program {
 public:
  Program(const Workshop& workshop, const Outline& outline,
          const Attempt& attempt);

  Game game() const { return game_; }
  const std::vector<Diagnostic>& errors() const {
    return errors_;
  }  // Empty if it compiled.
  const std::vector<std::string>& notes() const { return notes_; }
  bool has_sanitizers() const { return has_sanitizers_; }

  // The command's words are the driver's arguments.
  process::Outcome run(process::Command command, bool sanitized) const;

 private:
  std::vector<Diagnostic> compile(const Excerpt& excerpt, bool whole_library);

  const Workshop& workshop_;
  Game game_;
  TempFolder folder_;
  std::vector<Diagnostic> errors_;
  std::vector<std::string> notes_;
  bool has_sanitizers_ = false;
};

}  // namespace memolab::judge
