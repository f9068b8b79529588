#include "harness/own/choosing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/languages/methods.hpp"
#include "harness/languages/submissions.hpp"

namespace memolab::own {
namespace {

using languages::Method;

constexpr const char* kMain = "main";

// Only if any is left.
template <class Test>
void prefer(std::vector<Method>& methods, const Test& test) {
  if (std::any_of(methods.begin(), methods.end(), test))
    std::erase_if(methods, [&](const Method& method) { return !test(method); });
}

}  // namespace

std::vector<languages::Submission> read_any(const Words& files) {
  static const Problem kAny{.name = "", .title = "", .method = R"(\w+)"};
  std::vector<languages::Submission> found =
      languages::find_submissions(files, languages::Authors::kOne, {&kAny})
          .found;
  for (languages::Submission& submission : found)
    submission.source.problems.clear();
  return found;
}

std::vector<Method> chosen_methods(const languages::Submission& submission,
                                   const Wishes& wishes) {
  const std::string file = submission.file.string();
  std::vector<Method> methods =
      submission.language->methods_in(submission.source.text);
  std::erase_if(methods, [&](const Method& method) {
    return std::count(wishes.names.begin(), wishes.names.end(), method.name) ==
           0;
  });
  const bool is_named = !methods.empty();
  if (!is_named) {
    if (is_program(submission)) return {{kMain, {"input"}}};
    if (const std::string name = designed_class(submission); !name.empty()) {
      throw BadInput(fmt::format(
          "{} is a design problem: the class {} keeps data between its "
          "operations. memolab takes only one method, or a whole program",
          file, name));
    }
    methods = entry_methods(submission);
  }
  if (methods.empty()) {
    throw BadInput(
        fmt::format("{} has no method that takes arguments, and reads no "
                    "standard input",
                    file),
        fmt::format(
            "add a method such as rob(nums); then {} --input 'nums = [2,7,9]'",
            wishes.command));
  }
  const std::optional<Printed>& input = wishes.input;
  prefer(methods, [&](const Method& method) {
    return input && method.parameters.size() == input->values.size();
  });
  if (is_named || are_attempts(methods)) return methods;
  prefer(methods, [&](const Method& method) {
    return input && !input->names.empty() && method.parameters == input->names;
  });
  if (are_attempts(methods)) return methods;
  Words names, options;
  for (const Method& method : methods) {
    options.push_back("--method " + method.name);
    names.push_back(fmt::format("{}({}) on line {}", method.name,
                                fmt::join(method.parameters, ", "),
                                method.line));
  }
  throw BadInput(fmt::format("{} has several methods that could be meant: {}",
                             file, in_words(names)),
                 "the same command with " + in_words(options, "or"));
}

Problem problem_for(const Method& method) {
  const bool is_program = method.name == kMain;
  const std::string title = is_program ? "The program" : method.name;
  Problem problem{.name = title,
                  .title = title,
                  .method = method.name,
                  .details = {.size_name = "n"},
                  .inferred = Inference{.is_program = is_program}};
  for (const std::string& name : method.parameters) {
    problem.parameters.push_back({name, {}});
    problem.types.push_back(is_program ? Type{Value::kText}
                                       : Type{.form = Type::kUndeclared});
  }
  return problem;
}

}  // namespace memolab::own
