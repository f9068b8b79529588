#include "harness/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/diagnosis.hpp"
#include "harness/judge/languages.hpp"
#include "harness/judge/run_tests.hpp"
#include "harness/judge/submissions.hpp"

namespace memolab::judge {
namespace {

using process::Verdict;

// Whatever keeps a solution from being tested is its verdict.
Judgement with_error(Judgement judgement, const Error& error) {
  judgement.verdict = Verdict::kJE;
  judgement.detail =
      error.what() + (error.hint.empty() ? "" : ". Try: " + error.hint);
  if (const auto* rejected = dynamic_cast<const Rejected*>(&error)) {
    judgement.verdict = rejected->verdict;
    judgement.line = rejected->line;
    judgement.notes = rejected->notes;
  }
  return judgement;
}

}  // namespace

void for_each_attempt(
    const Submission& submission, const Settings& settings,
    const std::function<void(const Attempt&, Judgement&)>& use,
    const std::function<void(const Judgement&)>& refused) {
  const Language* language = submission.language;
  Judgement blank{.file = submission.file,
                  .language = language != nullptr ? language->name
                                                  : submission.other_language};
  std::vector<Attempt> attempts;
  try {
    attempts = attempts_in(submission, settings);
  } catch (const Error& error) {
    if (const auto problems = problems_in(submission); !problems.empty())
      blank.problem = problems.front();
    return refused(with_error(blank, error));
  }
  std::size_t switched_off = 0;
  for (const Attempt& attempt : attempts) {
    Judgement judgement = blank;
    judgement.class_name = attempt.class_name;
    judgement.class_line = attempt.line;
    judgement.problem = attempt.problem;
    try {
      use(attempt, judgement);
    } catch (const Rejected& rejected) {
      if (!rejected.is_switched_off || ++switched_off == attempts.size())
        refused(with_error(judgement, rejected));
    } catch (const CannotWork& error) {
      refused(with_error(judgement, error));
    }
  }
}

void Judge::judge(const Submission& submission, const Progress& progress,
                  std::vector<Judgement>& judgements) {
  progress(0, "compiling");
  for_each_attempt(
      submission, options_.settings,
      [&](const Attempt& attempt, Judgement& judgement) {
        const auto timings =
            test(*attempt.build(), *submission.language, progress, judgement);
        judgements.push_back(judgement);
        if (judgement.verdict != Verdict::kAC || !options_.with_standings)
          return;
        progress(1, "placing it among the variants");
        add_standings(timings, *submission.language, judgements.back());
      },
      [&](const Judgement& refused) { judgements.push_back(refused); });
}

std::vector<measure::TimedAnswer> Judge::test(Program& program,
                                              const Language& language,
                                              const Progress& progress,
                                              Judgement& judgement) const {
  judgement.notes = program.notes;
  TestRunner runner(program, options_.settings.limits_for(language), progress);
  TestResult result = run_tests(runner, language, options_.effort,
                                options_.with_standings ? 5 : 1);
  if (options_.wrong_first && result.failed && result.failed->ran_out()) {
    TestRunner brief(
        program, process::judge_limits(Seconds(0.3), runner.limits().memory),
        no_progress);
    if (const auto fault = find_fault(brief)) {
      result.failed = fault;
      result.is_smallest = false;
    }
  }
  judgement.passed_small = result.passed_small;
  judgement.ran_out = result.failed && result.failed->ran_out() &&
                      !result.failed->never_ends(program.problem);
  judgement.notes.insert(judgement.notes.end(), result.notes.begin(),
                         result.notes.end());
  judgement.inputs_tried = result.inputs_tried;
  judgement.exhaustive = result.exhaustive;
  judgement.sanitized = result.sanitized;
  if (result.failed) {
    const Diagnosis diagnosis = diagnose(
        runner, *result.failed, result.is_smallest,
        Seconds(options_.effort == Effort::kQuick ? 2 : 30), options_.proof);
    judgement.verdict = diagnosis.verdict;
    judgement.detail = diagnosis.detail;
    judgement.line = diagnosis.line;
    judgement.after = diagnosis.after;
    judgement.input = result.failed->input;
    if (options_.explain != nullptr && judgement.ran_out &&
        result.failed->build == Build::kOptimised) {
      progress(1, "finding the cause");
      judgement.reason =
          options_.explain(program, runner.limits(), *result.failed);
      if (!judgement.reason.summary.empty())
        judgement.detail += " " + judgement.reason.summary;
    }
    return {};
  }
  const std::string tried = count_of(result.inputs_tried, "input");
  judgement.verdict = Verdict::kAC;
  judgement.detail = result.exhaustive
                         ? "Right on all " + tried + ": exhaustive."
                         : "Right on " + tried + ": not exhaustive.";
  return result.timings;
}

void Judge::add_standings(const std::vector<measure::TimedAnswer>& timings,
                          const Language& language, Judgement& judgement) {
  try {
    judgement.standings = standings_.around(
        *judgement.problem, timings, options_.settings.limits_for(language));
  } catch (const Error& error) {
    return judgement.notes.push_back(
        fmt::format("No standings: {}.", error.what()));
  }
  if (&language != languages().front()) {
    judgement.notes.push_back(fmt::format(
        "Our variants are in {}, so the standings set {} against another "
        "language, and not only one method against another.",
        languages().front()->name, language.name));
  }
}

const Standing* Judgement::own_standing() const {
  const auto own = std::find_if(standings.begin(), standings.end(),
                                [](auto& one) { return one.is_learner; });
  return own == standings.end() ? nullptr : &*own;
}

bool Result::all_accepted() const {
  return std::all_of(judgements.begin(), judgements.end(),
                     [](auto& one) { return one.verdict == Verdict::kAC; });
}

Result judge(const std::vector<std::string>& paths, const Options& options,
             const Progress& progress, const Warn& warn) {
  const Submissions all = find_submissions(paths);
  const std::vector<Submission>& submissions = all.found;
  if (submissions.empty()) {
    throw BadInput("there is no solution in " + in_words(paths, "or"),
                   "a .cpp, .py or .java file, or a folder of them");
  }
  Judge judge(options);
  Result result{.passed_over = all.passed_over,
                .isolated = check_isolation(submissions, warn)};
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    const fs::path& file = submissions[i].file;
    const auto in_file = [&](double done, const std::string& doing) {
      progress((static_cast<double>(i) + done) /
                   static_cast<double>(submissions.size()),
               file.filename().string() + ": " + doing);
    };
    try {
      if (!result.interrupted)
        judge.judge(submissions[i], in_file, result.judgements);
    } catch (const Interrupted&) {
      if (result.judgements.empty()) throw;
      result.interrupted = true;
    }
    if (result.interrupted) result.not_judged.push_back(file);
  }
  return result;
}

}  // namespace memolab::judge
