// A folder's problem.toml. docs/problems.md describes it.
#pragma once

#include <set>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/inferred/statement.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::folder {

inline constexpr const char* kManifest = "problem.toml";
inline constexpr const char* kFixedTests = "tests";
inline constexpr const char* kProgram = "program";  // In place of a signature.

// A value, and where it stands.
struct Entry {
  std::string text{};
  std::string origin{};   // knapsack/problem.toml, line 7
  std::string comment{};  // To write beside it.

  bool is_given() const { return !text.empty(); }
  BadInput fault(const std::string& cause, const std::string& remedy) const {
    return BadInput(origin + ": " + cause, remedy);
  }
};

struct Listed {
  Entry file;
  std::string role{};
  std::set<process::Verdict> verdicts{process::Verdict::kAC};  // One of them.

  bool may_get(process::Verdict verdict) const {
    return verdicts.contains(verdict);
  }
  std::string verdict_text() const;  // TLE|MLE
};

struct Manifest {
  fs::path folder;
  std::string title{}, statement{};
  int leetcode = 0;
  Entry signature{};
  std::vector<Entry> limits{};
  Entry answers{}, checker{}, validator{}, generator{};
  std::string subproblem{}, recurrence{}, base_cases{};
  std::vector<inferred::Statement::Example> examples{};
  std::vector<Listed> solutions{};  // In teaching order.

  std::string name() const;       // The folder's.
  std::size_t reference() const;  // The last solution that must be accepted.
};

// Throws BadInput, with the line and the remedy.
Manifest read_manifest(const fs::path& folder);
std::string manifest_text(const Manifest& manifest);

}  // namespace memolab::folder
