// Checks each solver of one problem, as far as its share of time goes: against
// the answer table for Can I Win, and otherwise against the other solvers.
#include <cstdio>
#include <ctime>

#include "harness/catalog/declare.hpp"
#include "harness/tests/answer_table.hpp"
#include "harness/worker/registry.hpp"
#include "variants/can_i_win/rules.hpp"

#ifndef PROBLEM  // For a linter.
#define PROBLEM nim
#define PROBLEM_HEADER "variants/nim/problem.hpp"
#endif
#include PROBLEM_HEADER

namespace memolab {
namespace {

struct Case {
  Input input;
  std::optional<Value> answer{};  // If it is not known, the first to be given.
};

std::vector<Case> table_cases(const char* path) {
  std::vector<Case> cases;
  for (const auto& [n, losing] : tests::losing_totals(path)) {
    for (int total = 1; total <= can_i_win::sum_up_to(n); ++total)
      cases.push_back({{n, {to_value(n), to_value(total)}},
                       to_value(!losing.contains(total))});
  }
  return cases;
}

std::vector<Case> generated_cases(const Problem& problem) {
  constexpr std::int64_t kLargest = 5000;
  std::vector<Case> cases;
  for (const Input& input : problem.small()) cases.push_back({input});
  Random random(1);
  for (std::int64_t size = 1; size <= kLargest; size += 1 + size / 32)
    cases.push_back({problem.generate(size, random)});
  return cases;
}

bool is_right(const worker::RegisteredSolver& solver,
              std::vector<Case>& cases) {
  // It takes an n above 20 to reach the outer blocks of bit_parallel.
  const bool wide = solver.id == "can_i_win/bit_parallel";
  const std::clock_t deadline =
      std::clock() + (wide ? 60 : 1) * CLOCKS_PER_SEC / 4;
  std::int64_t reached = 0;
  for (auto& [input, answer] : cases) {
    if (input.size > solver.largest ||
        (input.size > 8 && std::clock() > deadline))
      break;
    const auto question = solver.question(input.arguments);
    question->solve(0);
    if (!answer) answer = question->answer();
    if (question->answer() != answer) {
      std::printf("%s is wrong on %s", solver.id.c_str(),
                  request_line(input).c_str());
      return false;
    }
    reached = input.size;
  }
  std::printf("%s is right up to size %s\n", solver.id.c_str(),
              std::to_string(reached).c_str());
  return true;
}

}  // namespace
}  // namespace memolab

int main(int argc, char** argv) {
  using namespace memolab;
  const auto& solvers = worker::registry();
  if (argc < 2 || solvers.empty()) return 2;
  std::vector<Case> cases =
      solvers[0].id.starts_with("can_i_win/")
          ? table_cases(argv[1])
          : generated_cases(catalog::declare<PROBLEM::Problem>(""));
  for (const worker::RegisteredSolver& solver : solvers) {
    if (cases.empty() || !is_right(solver, cases)) return 1;
  }
}
