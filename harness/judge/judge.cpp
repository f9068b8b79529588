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

void add_notes(Judgement& judgement, const Words& notes) {
  judgement.notes.insert(judgement.notes.end(), notes.begin(), notes.end());
}

// Whatever keeps a solution from being tested is its verdict.
Judgement with_error(Judgement judgement, const Error& error) {
  judgement.verdict = Verdict::kJE;
  judgement.detail =
      error.what() + (error.hint.empty() ? "" : ". Try: " + error.hint);
  if (const auto* rejected = dynamic_cast<const Rejected*>(&error)) {
    judgement.verdict = rejected->verdict;
    judgement.line = rejected->line;
    judgement.may_be_valid = rejected->may_be_valid;
    add_notes(judgement, rejected->notes);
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
                                                  : submission.other_language,
                  .notes = submission.source.notes};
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

void describe_failure(Program& program, TestRunner& runner,
                      const FailedCase& failed, bool is_smallest,
                      const Options& options, Judgement& judgement) {
  const Diagnosis diagnosis = diagnose(
      runner, failed, is_smallest,
      Seconds(options.effort == Effort::kQuick ? 2 : 30), options.proof);
  judgement.verdict = diagnosis.verdict;
  judgement.detail = diagnosis.detail;
  judgement.line = diagnosis.line;
  judgement.after = diagnosis.after;
  judgement.input = failed.input;
  if (options.explain == nullptr || !failed.ran_out() ||
      failed.never_ends(program.problem) || failed.build != Build::kOptimised)
    return;
  runner.progress()(1, "finding the cause");
  judgement.reason = options.explain(program, runner.limits(), failed);
}

namespace {

// Gives each attempt in a submission its verdict.
class Judge {
 public:
  explicit Judge(const Options& options)
      : options_(options), standings_(options.effort == Effort::kQuick) {}

  // Adds each verdict as soon as it is known, since Ctrl-C may come.
  void judge(const Submission& submission, const Progress& progress,
             std::vector<Judgement>& judgements) {
    progress(0, "compiling");
    for_each_attempt(
        submission, options_.settings,
        [&](const Attempt& attempt, Judgement& judgement) {
          const auto timings =
              test(*attempt.build(), *submission.language, progress, judgement);
          judgements.push_back(judgement);
          if (judgement.verdict != Verdict::kAC) return;
          progress(1, "placing it among the variants");
          add_standings(timings, *submission.language, judgements.back());
        },
        [&](const Judgement& refused) { judgements.push_back(refused); });
  }

 private:
  std::vector<measure::TimedAnswer> test(Program& program,
                                         const Language& language,
                                         const Progress& progress,
                                         Judgement& judgement) const {
    constexpr std::size_t kTimings = 5;
    TestRunner runner(program, options_.settings.limits_for(language),
                      progress);
    const TestResult result =
        run_tests(runner, language, options_.effort, kTimings);
    add_notes(judgement, program.notes);
    add_notes(judgement, result.notes);
    judgement.inputs_tried = result.inputs_tried;
    judgement.exhaustive = result.exhaustive;
    judgement.sanitized = result.sanitized;
    if (result.failed) {
      describe_failure(program, runner, *result.failed, result.is_smallest,
                       options_, judgement);
      if (!judgement.reason.summary.empty())
        judgement.detail += " " + judgement.reason.summary;
      return {};
    }
    const std::string tried = count_of(result.inputs_tried, "input");
    judgement.verdict = Verdict::kAC;
    judgement.detail = result.exhaustive
                           ? "Right on all " + tried + ": exhaustive."
                           : "Right on " + tried + ": not exhaustive.";
    return result.timings;
  }

  void add_standings(const std::vector<measure::TimedAnswer>& timings,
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

  const Options& options_;
  Standings standings_;
};

}  // namespace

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
                .isolated = check_isolation(options.settings, warn)};
  require_tools(submissions);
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
