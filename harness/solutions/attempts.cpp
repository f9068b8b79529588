#include "harness/solutions/attempts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <climits>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/input/names.hpp"
#include "harness/solutions/languages.hpp"
#include "harness/solutions/submissions.hpp"

namespace memolab::solutions {
namespace {

[[noreturn]] void cannot_judge(const std::string& why) {
  Rejected rejected(why);
  rejected.verdict = process::Verdict::kJE;
  throw Rejected(rejected);
}

void require_code(const Submission& submission) {
  if (!submission.why_unreadable.empty())
    cannot_judge(submission.why_unreadable);
  if (!submission.other_language.empty()) {
    Words names{"C"};
    for (const Language* language : languages())
      names.push_back(language->name);
    cannot_judge("this is " + submission.other_language +
                 ", and the judge takes only " + in_words(names));
  }
  if (trim(submission.source.text).empty())
    throw Rejected(submission.source.is_markdown
                       ? "found no solution between fences of ```"
                       : "the file is empty");
}

std::string spelling_hint(const std::string& text, const Words& methods) {
  static const RE2 kCalled(R"((\w+)\s*\()");
  re2::StringPiece rest(text);
  for (std::string name; RE2::FindAndConsume(&rest, kCalled, &name);) {
    for (const std::string& method : methods) {
      if (name != method && squash(name) == squash(method))
        return fmt::format("rename {} to {}", name, method);
    }
  }
  return "give yours that name, and check the braces above it";
}

Traits traits_of(const Submission& submission, const Attempt& attempt,
                 std::size_t attempts_in_file) {
  const std::string name = printable(submission.file.filename().string());
  return {.name = attempts_in_file > 1
                      ? fmt::format("{}:{}", name, attempt.line)
                      : name,
          .language = submission.language->name,
          .allowances = submission.language->allowances};
}

}  // namespace

process::Limits Settings::limits_for(const Solution& solution) const {
  return limits.cpu == process::kForever
             ? process::judge_limits(solution.traits.allowances.time_limit,
                                     limits.memory)
             : limits;
}

std::vector<Attempt> attempts_in(const Submission& submission,
                                 const Settings& settings) {
  require_code(submission);
  std::vector<Attempt> attempts = submission.language->attempts_in(
      submission.source, settings.compile_limit);
  if (attempts.empty() && !problems_in(submission).empty()) {
    throw Rejected(
        "found the method, but not its class; check the braces or the "
        "indentation above it, and that any header is beside the file");
  }
  if (attempts.empty()) {
    const Words methods = settings.problem != nullptr
                              ? Words{settings.problem->method}
                              : method_names(submission.source.problems);
    throw Rejected(fmt::format("found no {} method called {}; {}",
                               submission.language->name,
                               in_words(methods, "or"),
                               spelling_hint(submission.source.text, methods)));
  }
  for (Attempt& attempt : attempts) {
    attempt.build = [build = attempt.build,
                     traits = traits_of(submission, attempt, attempts.size())] {
      std::shared_ptr<Solution> solution = build();
      solution->traits = traits;
      return solution;
    };
  }
  if (settings.problem == nullptr) return attempts;
  const Problem& solved = *attempts.front().problem;
  std::erase_if(attempts, [&](const Attempt& one) {
    return one.problem != settings.problem;
  });
  if (attempts.empty()) {
    throw Rejected(fmt::format(
        "this is a solution to {}, but {} was asked for: it has no method {}",
        solved.title, settings.problem->title, settings.problem->method));
  }
  return attempts;
}

bool check_isolation(const Settings& settings, const Warn& warn) {
  const process::Isolation& isolation = process::isolation();
  if (isolation.kind != process::Isolation::kNone) return true;
  if (!settings.may_go_unisolated) {
    throw CannotWork(
        "nothing was run, since it can't be isolated: " + isolation.why_none,
        "install bubblewrap or, if you trust the code, add --no-isolation");
  }
  warn("The solutions are not isolated, and can do anything that you can: " +
       isolation.why_none + ".");
  return false;
}

void require_declared_types(const Problem& problem, const Input& input) {
  for (std::size_t i = 0; i < input.arguments.size(); ++i) {
    const Parameter& parameter = problem.parameters[i];
    if (parameter.values.most <= INT_MAX &&
        input.arguments[i].number > INT_MAX) {
      throw BadInput(fmt::format("a solution takes {} as an int, so up to {}",
                                 parameter.name, format_count(INT_MAX)));
    }
  }
}

void require_tools(const std::vector<Submission>& submissions) {
  for (const Submission& submission : submissions) {
    if (submission.language != nullptr &&
        submission.language->require_tools != nullptr)
      submission.language->require_tools();
  }
}

}  // namespace memolab::solutions
