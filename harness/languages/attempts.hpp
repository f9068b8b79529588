// From a submission to the programs in it.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

// What a user may ask of any command that runs a learner's code.
struct Settings {
  const Problem* problem = nullptr;  // If only its solutions count.
  process::Limits limits;  // With no limit on time, the language's own holds.
  Seconds compile_limit{20};
  bool may_go_unisolated = false;  // Where no way of isolation works.

  // Those that a file may be taken to solve.
  Problems problems() const {
    return problem != nullptr && problem->folder ? Problems{problem}
                                                 : catalog::all_problems();
  }
  process::Limits limits_for(const Solution& solution) const;
};

// Never empty. Throws Rejected if there is nothing to build, and CannotWork if
// the language is not installed.
std::vector<Attempt> attempts_in(Submission submission,
                                 const Settings& settings);

// Throws BadInput if a number does not fit the type that a learner's method
// has.
void require_declared_types(const Problem& problem, const Input& input);

using Warn = std::function<void(const std::string&)>;

// Whether learners' code will be isolated. If not, it warns, or throws
// CannotWork unless the settings allow that.
bool check_isolation(const Settings& settings, const Warn& warn);

// Throws CannotWork if they need a language that memolab can't do without.
void require_tools(const std::vector<Submission>& submissions);

}  // namespace memolab::languages
