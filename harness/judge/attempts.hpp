// From a submission to the programs in it.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

// What a user may ask of any command that runs a learner's code.
struct Settings {
  const Problem* problem = nullptr;  // If only its solutions count.
  process::Limits limits;  // With no limit on time, the language's own holds.
  Seconds compile_limit{20};
  bool may_go_unisolated = false;  // Where no way of isolation works.

  process::Limits limits_for(const Language& language) const;
};

// Never empty. Throws Rejected if there is nothing to build, and CannotWork if
// the language is not installed.
std::vector<Attempt> attempts_in(const Submission& submission,
                                 const Settings& settings);

using Warn = std::function<void(const std::string&)>;

// Whether learners' code will be isolated. If not, it warns, or throws
// CannotWork unless the settings allow that.
bool check_isolation(const Settings& settings, const Warn& warn);

// Throws CannotWork if they need a language that memolab can't do without.
void require_tools(const std::vector<Submission>& submissions);

}  // namespace memolab::judge
