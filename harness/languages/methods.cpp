#include "harness/languages/methods.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <climits>

#include "harness/input/names.hpp"
#include "harness/languages/driver.hpp"

namespace memolab::languages {
namespace {

bool is_constructor(const Method& method) {
  return method.name == method.owner || method.name == "__init__";
}

bool is_in_solution(const Method& method) {
  return method.owner.starts_with("Solution");
}

bool is_scaffolding(const Method& method) {
  static const RE2 kName(
      R"((?i:main|operator|__.*|test.*|.*_tests?)|.*Tests?)");
  return is_constructor(method) || RE2::FullMatch(method.name, kName) ||
         method.owner.ends_with("Node");
}

std::vector<Method> methods_of(const Submission& submission) {
  if (submission.language == nullptr) return {};
  return submission.language->methods_in(submission.source.text);
}

// A code is a letter and a depth, as in runtime.hpp.
Type type_from(std::string_view code) {
  const int depth = code.back() - '0';
  switch (code.front()) {
    case 'b':
      return {Value::kTruth, depth, 1};
    case 'n':
      return {Value::kNumber, depth, INT_MAX};
    case 'w':
      return {Value::kNumber, depth, LLONG_MAX};
    case 'r':
      return {Value::kReal, depth};
    case 't':
      return {Value::kText, depth};
    case 'c':
      return {Value::kText, depth, 0, Type::kLetter};
    case 'l':
      return {Value::kNumber, depth + 1, INT_MAX, Type::kLinked};
    case 'y':
      return {Value::kNumber, depth + 1, INT_MAX, Type::kTree};
    case 'v':
      return kNothing;
    default:
      return {.largest = LLONG_MAX, .form = Type::kUndeclared};
  }
}

}  // namespace

std::vector<Method> entry_methods(const Submission& submission) {
  std::vector<Method> all = methods_of(submission);
  std::erase_if(all, is_scaffolding);
  if (std::any_of(all.begin(), all.end(), is_in_solution))
    std::erase_if(all, [](auto& method) { return !is_in_solution(method); });
  std::erase_if(all, [](auto& method) { return method.parameters.empty(); });
  std::vector<Method> entries;
  for (const Method& method : all) {
    if (std::any_of(all.begin(), all.end(), [&](const Method& other) {
          return other.name != method.name && other.calls.contains(method.name);
        }))
      continue;
    // A helper may have the same name, and more parameters.
    const auto same =
        std::find_if(entries.begin(), entries.end(),
                     [&](auto& other) { return other.name == method.name; });
    if (same == entries.end()) {
      entries.push_back(method);
    } else if (method.parameters.size() < same->parameters.size()) {
      *same = method;
    }
  }
  if (entries.empty() && !all.empty())
    return {all.front()};  // They call each other.
  return entries;
}

bool are_attempts(const std::vector<Method>& methods) {
  static const RE2 kSuffix(R"((_?\d+|_[a-zA-Z]+\d*|[A-Z][a-z]*\d*|[A-Z]+)$)");
  for (const Method& one : methods) {
    std::string stem = one.name;
    for (int cuts = 0; cuts < 2 && !stem.empty();
         ++cuts, RE2::Replace(&stem, kSuffix, "")) {
      if (std::all_of(methods.begin(), methods.end(),
                      [&](const Method& other) {
                        return other.name.starts_with(stem) &&
                               other.parameters.size() == one.parameters.size();
                      }) &&
          (cuts == 0 || stem.size() > 4 ||
           RE2::PartialMatch(one.name, R"(\d$)")))
        return true;
    }
  }
  return false;
}

bool is_called_as(const Method& method, const Problem& problem) {
  return squash(method.name).starts_with(squash(problem.method)) &&
         method.parameters.size() == problem.parameters.size();
}

bool is_program(const Submission& submission) {
  const std::vector<Method> entries = entry_methods(submission);
  return submission.language != nullptr &&
         RE2::PartialMatch(submission.source.text,
                           submission.language->reads_input) &&
         std::none_of(entries.begin(), entries.end(), is_in_solution);
}

std::string designed_class(const Submission& submission) {
  const std::vector<Method> all = methods_of(submission),
                            entries = entry_methods(submission);
  const bool has_solution = std::any_of(all.begin(), all.end(), is_in_solution);
  for (const Method& made : all) {
    if (!is_constructor(made) || made.owner.ends_with("Node") ||
        (has_solution && !is_in_solution(made)))
      continue;
    const auto is_its_own = [&](const Method& method) {
      return method.owner == made.owner;
    };
    if (!std::all_of(entries.begin(), entries.end(), is_its_own)) continue;
    if (!made.parameters.empty() ||
        (!has_solution &&
         std::count_if(all.begin(), all.end(), is_its_own) > 2))
      return made.owner;
  }
  return "";
}

std::vector<Type> declared_types(const Solution& solution) {
  std::vector<Type> types;
  const process::Outcome outcome =
      solution.run({.words = {"signature"},
                    .limits = process::judge_limits(Seconds(20), kGiB),
                    .on_line =
                        [&](std::string_view line) {
                          for (wire::Reader codes(line); !codes.at_end();)
                            types.push_back(type_from(codes.field()));
                          return false;
                        }},
                   BuildKind::kOptimised);
  if (types.size() != solution.problem.parameters.size() + 1) {
    const auto finding = solution.finding_in(outcome, BuildKind::kOptimised);
    throw Rejected(finding ? finding->failure.cause
                           : "it does not start: " + first_complaint(outcome));
  }
  return types;
}

}  // namespace memolab::languages
