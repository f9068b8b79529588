// All that a folder says, read and checked against itself, with nothing run.
#pragma once

#include "harness/folder/predicate.hpp"
#include "harness/inferred/inferred.hpp"

namespace memolab::folder {

struct Case : Example {
  std::string origin;
};

// Its members refer to its problem, so it stays where it is made.
struct Contents {
  // Throws BadInput, with the place and the remedy.
  Contents(const fs::path& folder, const languages::Settings& settings);

  const Member& reference() const { return *members[manifest.reference()]; }
  Case case_of(const inferred::Statement::Example& written) const;
  std::string recipe() const;  // All that the tests depend on.

  const Manifest manifest;
  const languages::Settings settings;
  Problem problem;
  inferred::Maker maker;
  std::vector<std::shared_ptr<Member>> members;  // As the manifest lists them.
  std::optional<Predicate> checker, validator;
  std::shared_ptr<Member> generator;
  std::vector<Case> examples, fixed;
  // Why no inputs are made from the limits; empty if they are.
  std::string why_not_from_limits;
  Words left_to_validator;  // The limits that are not understood.
  std::int64_t promised_answer =
      0;  // The largest, if a limit says that it fits a type.
};

}  // namespace memolab::folder
