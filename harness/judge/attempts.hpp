// From a submission to the programs in it.
#pragma once

#include "harness/judge/language.hpp"

namespace memolab::judge {

// What a user may ask of any command that runs a learner's code.
struct Settings {
  const Problem* problem = nullptr;  // If only its solutions count.
  process::Limits limits;  // With no limit on time, the language's own holds.
  Seconds compile_limit{20};

  process::Limits limits_for(const Language& language) const;
};

// Never empty. Throws Rejected if there is nothing to build, and CannotWork if
// the language is not installed.
std::vector<Attempt> attempts_in(const Submission& submission,
                                 const Settings& settings);

using Warn = std::function<void(const std::string&)>;

// Warns, before any of their code runs, if it won't be isolated. Throws
// CannotWork if they need a language that is missing and not optional.
bool check_isolation(const std::vector<Submission>& submissions,
                     const Warn& warn);

}  // namespace memolab::judge
