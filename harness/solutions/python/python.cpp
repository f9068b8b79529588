#include "harness/solutions/python/python.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"
#include "harness/solutions/cache.hpp"
#include "harness/solutions/python/modules.hpp"
#include "harness/solutions/python/notebook.hpp"
#include "harness/solutions/runtime.hpp"

namespace memolab::solutions {
namespace {

struct Interpreter {
  fs::path program;
  int version = 0;  // 311 for 3.11.
  // Its own, a virtual environment's and the user's.
  std::vector<fs::path> packages;
};

// What is on the PATH may be pyenv's script, which would not run in a sandbox.
Interpreter find_python() {
  constexpr const char* kAboutItself =
      "import sys; assert sys.version_info >= (3, 9); "
      "print(sys.executable, 300 + sys.version_info.minor, "
      "*(p for p in sys.path if p.endswith('-packages')), sep='\\n')";
  for (const char* name : {"python3", "python", "/usr/bin/python3"}) {
    if (!process::find_program(name)) continue;
    const process::Outcome outcome =
        process::run({.words = {name, "-c", kAboutItself},
                      .limits = {.cpu = Seconds(20), .idle = Seconds(20)},
                      .environment = {"PYTHONPATH="}});
    const Words lines = lines_of(outcome.out);
    if (outcome.succeeded() && lines.size() >= 2) {
      return {fs::canonical(lines[0]),
              std::stoi(lines[1]),
              {lines.begin() + 2, lines.end()}};
    }
  }
  throw CannotWork("there is no Python 3.9 or later on the PATH",
                   "apt install python3");
}

std::string python_installation() {
  const Interpreter python = find_python();
  std::string stamps = stamp_of(python.program);
  for (const fs::path& folder : python.packages) stamps += stamp_of(folder);
  return stamps;
}

std::string python_type(Type type) {
  if (type.depth-- > 0) return "list[" + python_type(type) + "]";
  return type.scalar == Value::kTruth  ? "bool"
         : type.scalar == Value::kText ? "str"
                                       : "int";
}

std::string python_declaration(const Problem& problem) {
  std::string parameters = "self";
  for (std::size_t i = 0; i < problem.types.size(); ++i)
    parameters += ", " + problem.parameters[i].name + ": " +
                  python_type(problem.types[i]);
  return fmt::format("def {}({}) -> {}", problem.method, parameters,
                     python_type(problem.answer_type));
}

std::vector<Novelty> python_novelties() {
  const auto since = [](int minor, const char* pattern) {
    return Novelty{pattern, 300 + minor,
                   fmt::format("it needs Python 3.{}, and the one here is "
                               "older.",
                               minor)};
  };
  return {
      since(
          10,
          R"(\n\s*match\s.*:|'(bit_count|pairwise)'|(bisect|insort)\w*\(\).*keyword|zip\(\) takes no)"),
      since(11, R"(\n\s*except\s*\*|'(cbrt|exp2|Self)')"),
      since(
          12,
          R"(\n\s*(type\s+\w+.*=|(def|class)\s+\w+\[)|f-string|'(batched|sumprod)')")};
}

Runtime set_up_python() {
  const Interpreter found = find_python();
  const std::string python = found.program,
                    kit = "harness/solutions/python/kit/";
  std::string packages;
  for (const fs::path& folder : found.packages)
    packages += folder.string() + ":";
  return {.sandbox = process::Sandbox(python, found.packages),
          .kit =
              {
#include "generated/kit_python.inc"
              },
          .outliner = {python, "-S", kit + "outliner.py"},
          .driver =
              [=](const process::Limits& limits) {
                return Words{python, "-S", "-Xutf8", kit + "driver.py",
                             std::to_string(limits.memory)};
              },
          .own_memory = 24 * kMiB,
          .stack = kGiB,  // The driver's limit on recursion comes first.
          .environment = {"PYTHONHASHSEED=0",  // The same verdict in each run.
                          "MEMOLAB_PACKAGES=" + packages},
          .lasting_state =
              "a default argument, a class attribute or a global variable",
          .declaration = python_declaration,
          .version = found.version,
          .novelties = python_novelties()};
}

const Runtime& python_runtime() {
  static const Runtime kPython = set_up_python();
  return kPython;
}

std::string python_starter(const Problem& problem) {
  return statement_as_comment(problem, "#") + "class Solution:\n    " +
         python_declaration(problem) + ":\n        pass\n";
}

bool python_defines(const std::string& text, const std::string& method) {
  return RE2::PartialMatch(text, R"((?m)^[ \t]*(def\s+)" + method +
                                     R"(\s*\(|)" + method +
                                     R"(\s*=\s*lambda))");
}

void complete_python(Source& source, const MayUse& may_use) {
  if (ending_of(source.files.front()) == "ipynb") keep_code_cells(source);
  if (python_defines(source.text, any_method(source.problems)))
    add_modules(source, may_use);
}

}  // namespace

const Language& python_language() {
  static const Language kPython{.name = "Python",
                                .endings = "py|py3|ipynb|python3?",
                                .allowances = {.time_limit = Seconds(10),
                                               .stage_budget = Seconds(2),
                                               .wide_budget = Seconds(18)},
                                .defines = python_defines,
                                .complete = complete_python,
                                .installation = python_installation,
                                .attempts_in =
                                    [](const Source& source, Seconds limit) {
                                      return attempts_on(python_runtime(),
                                                         source, limit);
                                    },
                                .starter = python_starter};
  return kPython;
}

}  // namespace memolab::solutions
