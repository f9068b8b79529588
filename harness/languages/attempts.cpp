#include "harness/languages/attempts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/languages.hpp"
#include "harness/languages/methods.hpp"
#include "harness/languages/submissions.hpp"

namespace memolab::languages {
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
    for (const Language* language : all_languages())
      names.push_back(language->name);
    cannot_judge("this is " + submission.other_language +
                 ", and the judge takes only " + in_words(names));
  }
  if (trim(submission.source.text).empty())
    throw Rejected(submission.source.is_markdown
                       ? "found no solution between fences of ```"
                       : "the file is empty");
}

// If the problem is given, a method of any name will do, if it alone fits.
std::vector<Method> add_renamed(Submission& submission, const Problem* asked) {
  std::vector<Method> entries = entry_methods(submission);
  if (asked != nullptr && asked->is_program()) return entries;
  Source& source = submission.source;
  for (const Method& method : entries) {
    for (const Problem* problem : source.problems) {
      if (is_called_as(method, *problem)) source.renamed[method.name] = problem;
    }
  }
  if (asked == nullptr || !source.renamed.empty() ||
      !problems_in(submission).empty())
    return entries;
  std::erase_if(entries, [&](const Method& method) {
    return method.parameters.size() != asked->parameters.size();
  });
  for (const Method& method :
       are_attempts(entries) ? entries : std::vector<Method>{})
    source.renamed[method.name] = asked;
  return entries;
}

[[noreturn]] void reject_for_no_method(const Submission& submission,
                                       const std::vector<Method>& entries,
                                       const Problem* asked) {
  if (!problems_in(submission).empty() || !submission.source.renamed.empty()) {
    throw Rejected(
        "found the method, but not its class; check the braces or the "
        "indentation above it, and that any header is beside the file");
  }
  if (asked == nullptr && (is_program(submission) || !entries.empty())) {
    cannot_judge(fmt::format(
        "{0} solves none of memolab's compiled problems; for another, give "
        "--problem with its folder, or its name in memolab list.\n"
        "To see why it is slow: memolab explain {1} --input '…'\n"
        "To test it against another solution: memolab check {1} OTHER --input "
        "'…'\n"
        "To make a problem of it: memolab new NAME {1} --statement PAGE",
        is_program(submission) ? "this program" : entries.front().name,
        for_shell({submission.file})));
  }
  throw Rejected(fmt::format(
      "found no {} method called {}; give yours that name, and check the "
      "braces above it",
      submission.language->name,
      in_words(asked != nullptr ? Words{asked->method}
                                : method_names(submission.source.problems),
               "or")));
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

std::vector<Attempt> attempts_in(Submission submission,
                                 const Settings& settings) {
  require_code(submission);
  const std::vector<Method> entries = add_renamed(submission, settings.problem);
  std::vector<Attempt> attempts = submission.language->attempts_in(
      submission.source, settings.compile_limit);
  if (attempts.empty())
    reject_for_no_method(submission, entries, settings.problem);
  for (Attempt& attempt : attempts) {
    const Problem& problem = *attempt.problem;
    const bool is_renamed = attempt.method != problem.method;
    for (const Method& method : entries) {
      // Its class's line would not tell it from the others there.
      if (is_renamed && method.name == attempt.method)
        attempt.line = submission.source.own_line(method.line);
    }
    const std::string note =
        is_renamed && !problem.is_guessed()
            ? fmt::format(
                  "{} was taken for a solution of {}, whose method is called "
                  "{}.",
                  attempt.method, problem.title, problem.method)
            : "";
    attempt.build = [build = attempt.build, note,
                     traits = traits_of(submission, attempt, attempts.size())] {
      std::shared_ptr<Solution> solution = build();
      solution->traits = traits;
      if (solution->problem.is_program())
        solution->notes.clear();  // They are about LeetCode.
      if (!note.empty()) solution->notes.push_back(note);
      return solution;
    };
  }
  std::stable_sort(
      attempts.begin(), attempts.end(),
      [](auto& one, auto& other) { return one.line < other.line; });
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

}  // namespace memolab::languages
