// What the tests share.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/json.hpp"
#include "harness/base/text.hpp"
#include "harness/measure/build.hpp"
#include "harness/process/runner.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/calls.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/tests/answer_table.hpp"

// A test that needs something optional is skipped without it, except in CI.
#define REQUIRE_OR_SKIP(condition, what)                       \
  if (!(condition)) {                                          \
    ASSERT_EQ(std::getenv("CI"), nullptr) << "CI needs " what; \
    GTEST_SKIP() << "it needs " what;                          \
  }

namespace memolab::tests {

using FileTexts = std::map<std::string, std::string>;  // By name.

inline const Problem& can_i_win_problem() {
  return catalog::choose_problem("can_i_win");
}
inline const Problem& nim_problem() { return catalog::choose_problem("nim"); }

inline Input n_and_total(int n, int total) {
  return {n, {to_value(n), to_value(total)}};
}
inline Input heap(std::int64_t stones) { return {stones, {to_value(stones)}}; }

inline solutions::Answers answers_of(const std::string& solver,
                                     const Inputs& inputs) {
  return solutions::ask(*solutions::solution_of(solver), {inputs});
}

inline solutions::Profile profile_of(const std::string& solver,
                                     const Input& input) {
  return solutions::count(*solutions::solution_of(solver), {{input}})
      .values.at(0);
}

fs::path source_folder();
fs::path fixture(const std::string& name);
fs::path program(const std::string& name);

// Runs build/bin/memolab, in `folder` or else in one that is thrown away.
process::Outcome memolab(Words words, const fs::path& folder = {},
                         const Words& environment = {});

// Runs it with --json, expects the exit status, and returns what it printed.
Json memolab_json(Words words, int status = 0, const fs::path& folder = {});

void write_script(const fs::path& path, const std::string& body);

// A copy of this build in `folder`, with shell scripts for some of its workers.
// In a script, $real is the folder of the real ones. Returns its memolab.
fs::path build_with(const fs::path& folder, const FileTexts& scripts);

// A copy of this build in `folder`, one of whose workers has its output passed
// through an awk program whenever it runs `solver`. Returns its memolab.
fs::path tampered_build(const fs::path& folder, const std::string& worker,
                        const std::string& solver, const std::string& awk);

testing::AssertionResult says(const std::string& text, const std::string& part);
testing::AssertionResult fits_a_terminal(const std::string& text);

template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.message();
  }
  return "nothing was refused";
}

}  // namespace memolab::tests
