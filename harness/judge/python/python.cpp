#include "harness/judge/python/python.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"
#include "harness/judge/python/notebook.hpp"
#include "harness/judge/runtime.hpp"

namespace memolab::judge {
namespace {

// What is on the PATH may be pyenv's script, which would not run in a sandbox.
fs::path find_python() {
  constexpr const char* kWhereItIs =
      "import sys; assert sys.version_info >= (3, 9); print(sys.executable)";
  for (const char* name : {"python3", "python", "/usr/bin/python3"}) {
    if (!process::find_program(name)) continue;
    const process::Outcome outcome =
        process::run({.words = {name, "-I", "-S", "-c", kWhereItIs},
                      .limits = {.cpu = Seconds(20), .idle = Seconds(20)}});
    if (outcome.succeeded()) return fs::canonical(trim(outcome.out));
  }
  throw CannotWork("there is no Python 3.9 or later on the PATH",
                   "apt install python3");
}

Runtime set_up_python() {
  const std::string python = find_python(), kit = "harness/judge/python/kit/";
  return {.sandbox = process::Sandbox(python),
          .kit =
              {
#include "generated/kit_python.inc"
              },
          .outliner = {python, "-S", kit + "outliner.py"},
          .driver =
              [=](const process::Limits& limits) {
                return Words{python, "-s", "-Xutf8", kit + "driver.py",
                             std::to_string(limits.memory)};
              },
          .own_memory = 24 * kMiB,
          .stack = kGiB,  // The driver's limit on recursion comes first.
          .environment = {"PYTHONHASHSEED=0"},  // The same verdict in each run.
          .lasting_state =
              "a default argument, a class attribute or a global variable"};
}

const Runtime& python_runtime() {
  static const Runtime kPython = set_up_python();
  return kPython;
}

std::string python_type(Type type) {
  if (type.depth-- > 0) return "list[" + python_type(type) + "]";
  return type.scalar == Value::kTruth  ? "bool"
         : type.scalar == Value::kText ? "str"
                                       : "int";
}

std::string python_starter(const Problem& problem) {
  std::string parameters = "self";
  for (std::size_t i = 0; i < problem.types.size(); ++i)
    parameters += ", " + problem.parameters[i].name + ": " +
                  python_type(problem.types[i]);
  return statement_as_comment(problem, "#") +
         fmt::format("class Solution:\n    def {}({}) -> {}:\n        pass\n",
                     problem.method, parameters,
                     python_type(problem.answer_type));
}

const process::Sandbox& python_sandbox() { return python_runtime().sandbox; }

}  // namespace

const Language& python_language() {
  static const Language kPython{
      .name = "Python",
      .endings = "py|py3|ipynb|python3?",
      .time_limit = Seconds(10),
      .glance = Seconds(2),
      .wide_budget = Seconds(18),
      .defines =
          [](const std::string& text, const std::string& method) {
            return RE2::PartialMatch(text, R"((?m)^[ \t]*(def\s+)" + method +
                                               R"(\s*\(|)" + method +
                                               R"(\s*=\s*lambda))");
          },
      .read =
          [](const fs::path& file, const std::string& text) {
            return ending_of(file) == "ipynb" ? code_of_notebook(file, text)
                                              : Source{text, {file}};
          },
      .sandbox = python_sandbox,
      .attempts_in =
          [](const Source& source, Seconds limit) {
            return attempts_on(python_runtime(), source, limit);
          },
      .starter = python_starter};
  return kPython;
}

}  // namespace memolab::judge
