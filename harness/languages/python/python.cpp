#include "harness/languages/python/python.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"
#include "harness/input/literals.hpp"
#include "harness/languages/cache.hpp"
#include "harness/languages/python/modules.hpp"
#include "harness/languages/python/notebook.hpp"
#include "harness/languages/runtime.hpp"
#include "harness/languages/starter/spelling.hpp"

namespace memolab::languages {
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

std::string python_declaration(const Problem& problem) {
  return declaration_in(python_form(), problem);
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
                    kit = "harness/languages/python/kit/";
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

bool python_defines(const std::string& text, const std::string& method) {
  return RE2::PartialMatch(text, R"((?m)^[ \t]*(def\s+)" + method +
                                     R"(\s*\(|)" + method +
                                     R"(\s*=\s*lambda))");
}

std::vector<Method> python_methods(const std::string& text) {
  static const RE2 kHead(R"((?m)^([ \t]*)(?:(class|def)\s+(\w+)|[^\s#)\]]))"),
      kCall(R"((\w+)\s*\()"), kParameter(R"(^(\w+))");
  struct Open {
    std::size_t indent = 0;
    std::string class_name;  // Empty in a function.
  };
  std::vector<Open> open;
  std::vector<Method> methods;
  const Words lines = lines_of(text);
  std::size_t at = 0;
  for (std::size_t i = 0; i < lines.size(); at += lines[i++].size() + 1) {
    std::string indent, keyword, name;
    if (!RE2::PartialMatch(lines[i], kHead, &indent, &keyword, &name)) continue;
    while (!open.empty() && open.back().indent >= indent.size())
      open.pop_back();
    if (!open.empty() && open.back().class_name.empty()) {
      re2::StringPiece rest(lines[i]);
      for (std::string called;
           keyword.empty() && RE2::FindAndConsume(&rest, kCall, &called);)
        methods.back().calls.insert(called);
    } else if (keyword == "class") {
      open.push_back({indent.size(), name});
    } else if (keyword == "def") {
      Method& method = methods.emplace_back(
          Method{name,
                 {},
                 static_cast<int>(i + 1),
                 open.empty() ? "" : open.back().class_name});
      const std::size_t first =
          std::min(text.find('(', at), text.size() - 1) + 1;
      // One with a default, such as a memo, is not the caller's to give.
      for (const std::string& part : split_outside_brackets(
               text.substr(first, text.find(')', first) - first), ",")) {
        if (std::string parameter;
            RE2::PartialMatch(part, kParameter, &parameter) &&
            parameter != "self" && parameter != "cls" && !contains(part, "="))
          method.parameters.push_back(parameter);
      }
      open.push_back({indent.size(), ""});
    }
  }
  return methods;
}

std::string how_to_remember_in_python(const MemoPlan& plan) {
  if (plan.has_plain_arguments)
    return "In Python, put @cache (from functools) above " + plan.place + ".";
  return fmt::format(
      "In Python, keep the results in a dict, under {}. {} @cache would work "
      "too, if no argument were a list.",
      plan.key.size() == 1 ? plan.key[0]
                           : fmt::format("({})", fmt::join(plan.key, ", ")),
      plan.how_to_use());
}

void complete_python(Source& source, const MayUse& may_use) {
  if (ending_of(source.files.front()) == "ipynb") keep_code_cells(source);
  if (python_defines(source.text, any_method(source.problems)))
    add_modules(source, may_use);
}

}  // namespace

const Language& python_language() {
  static const Language kPython{
      .name = "Python",
      .endings = "py|py3|ipynb|python3?",
      .allowances = {.time_limit = Seconds(10),
                     .stage_budget = Seconds(2),
                     .wide_budget = Seconds(18),
                     .counted_steps = 600'000},
      .defines = python_defines,
      .methods_in = python_methods,
      .reads_input = R"(\binput\s*\(|\bstdin\b|\bopen\(0|\bread\(0)",
      .how_to_remember = how_to_remember_in_python,
      .complete = complete_python,
      .installation = python_installation,
      .attempts_in =
          [](const Source& source, Seconds limit) {
            return attempts_on(python_runtime(), source, limit);
          },
      .form = &python_form()};
  return kPython;
}

}  // namespace memolab::languages
