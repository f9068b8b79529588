#include "harness/judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/diagnosis.hpp"
#include "harness/judge/run_tests.hpp"
#include "harness/languages/languages.hpp"
#include "harness/languages/submissions.hpp"
#include "harness/own/task.hpp"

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
  if (const auto* rejected = dynamic_cast<const languages::Rejected*>(&error)) {
    judgement.verdict = rejected->verdict;
    judgement.line = rejected->line;
    judgement.may_be_valid = rejected->may_be_valid;
    add_notes(judgement, rejected->notes);
  }
  return judgement;
}

}  // namespace

void for_each_attempt(
    const languages::Submission& submission,
    const languages::Settings& settings,
    const std::function<void(const languages::Attempt&, Judgement&)>& use,
    const std::function<void(const Judgement&)>& refused) {
  const languages::Language* language = submission.language;
  Judgement blank{.file = submission.file,
                  .language = language != nullptr ? language->name
                                                  : submission.other_language,
                  .notes = submission.source.notes};
  std::vector<languages::Attempt> attempts;
  try {
    attempts = attempts_in(submission, settings);
  } catch (const Error& error) {
    if (const auto problems = problems_in(submission); !problems.empty())
      blank.problem = problems.front();
    return refused(with_error(blank, error));
  }
  std::size_t switched_off = 0;
  for (const languages::Attempt& attempt : attempts) {
    Judgement judgement = blank;
    judgement.class_name = attempt.class_name;
    judgement.class_line = attempt.line;
    judgement.problem = attempt.problem;
    try {
      use(attempt, judgement);
    } catch (const languages::Rejected& rejected) {
      if (!rejected.is_switched_off || ++switched_off == attempts.size())
        refused(with_error(judgement, rejected));
    } catch (const CannotWork& error) {
      refused(with_error(judgement, error));
    }
  }
}

void describe_failure(const Solution& solution, TestRunner& runner,
                      const FailedCase& failed, bool is_smallest,
                      const Options& options, Judgement& judgement) {
  const Diagnosis diagnosis =
      diagnose(runner, failed, is_smallest,
               Seconds(options.effort == Effort::kQuick ? 2 : 30));
  judgement.verdict = diagnosis.verdict;
  judgement.detail = diagnosis.detail;
  judgement.line = diagnosis.line;
  judgement.after = diagnosis.after;
  judgement.input = failed.input;
  if (!failed.ran_out() || failed.never_ends(solution.problem) ||
      failed.build != BuildKind::kOptimised)
    return;
  runner.progress()(1, "finding the cause");
  judgement.reason =
      reason_for(solution, runner.limits(),
                 cause::trouble_in(solution, runner.limits(), failed.input,
                                   failed.failure, failed.outcome));
}

std::optional<measure::TimedAnswer> test(const Solution& solution,
                                         const Options& options,
                                         const Progress& progress,
                                         Judgement& judgement) {
  TestRunner runner(solution, options.settings.limits_for(solution), progress);
  const Inputs own =
      options.own_inputs ? options.own_inputs(solution.problem) : Inputs{};
  const std::optional<FailedCase> on_own = runner.run({own}).failed;
  const TestResult result =
      on_own ? TestResult{.failed = on_own,
                          .inputs_tried = std::ssize(runner.tried()),
                          .notes = {"That is one of your own inputs."},
                          .race_answer = {}}
             : run_tests(runner, options.effort);
  if (!on_own && !own.empty())
    judgement.notes.push_back(
        "It is right on " +
        (own.size() == 1
             ? "your input."
             : "all " + count_of(own.size(), "input") + " of yours."));
  add_notes(judgement, solution.notes);
  add_notes(judgement, result.notes);
  judgement.inputs_tried = result.inputs_tried;
  judgement.exhaustive = result.exhaustive;
  judgement.sanitized = result.sanitized;
  if (result.failed) {
    describe_failure(solution, runner, *result.failed, result.is_smallest,
                     options, judgement);
    if (!judgement.reason.summary.empty())
      judgement.detail += " " + judgement.reason.summary;
    return {};
  }
  const std::string tried = count_of(result.inputs_tried, "input");
  judgement.verdict = Verdict::kAC;
  judgement.detail = result.exhaustive
                         ? "Right on all " + tried + ": exhaustive."
                         : "Right on " + tried + ": not exhaustive.";
  return result.race_answer;
}

namespace {

void add_standings(const std::shared_ptr<const Solution>& solution,
                   const measure::TimedAnswer& answer, const Options& options,
                   Standings& standings, Judgement& judgement) {
  try {
    judgement.standings = standings.around(
        solution, answer, options.settings.limits_for(*solution));
  } catch (const Error& error) {
    return judgement.notes.push_back(
        fmt::format("No standings: {}.", error.what()));
  }
  if (const std::string ours =
          solutions::reference_of(solution->problem)->traits.language;
      solution->traits.language != ours) {
    judgement.notes.push_back(fmt::format(
        "Our variants are in {}, so the standings set {} against another "
        "language, and not only one method against another. Its time is from "
        "before any just-in-time compiler has warmed up, and its memory leaves "
        "out its runtime's own.",
        ours, solution->traits.language));
  }
}

// Adds each verdict as soon as it is known, since Ctrl-C may come.
void judge_file(const languages::Submission& submission, const Options& options,
                Standings& standings, const Progress& progress,
                std::vector<Judgement>& judgements) {
  progress(0, "compiling");
  languages::Settings settings = options.settings;
  if (settings.problem == nullptr)
    settings.problem = own::recognised(submission, settings);
  for_each_attempt(
      submission, settings,
      [&](const languages::Attempt& attempt, Judgement& judgement) {
        const std::shared_ptr<Solution> solution = attempt.build();
        const auto answer = test(*solution, options, progress, judgement);
        judgements.push_back(judgement);
        if (!answer) return;
        progress(1, "placing it among the variants");
        add_standings(solution, *answer, options, standings, judgements.back());
      },
      [&](const Judgement& refused) { judgements.push_back(refused); });
}

}  // namespace

const race::Lane* Judgement::own_lane() const {
  for (const Standing& standing : standings) {
    if (standing.lane.is_guest) return &standing.lane;
  }
  return nullptr;
}

bool Result::all_accepted() const {
  return std::all_of(judgements.begin(), judgements.end(),
                     [](auto& one) { return one.verdict == Verdict::kAC; });
}

Result judge(const std::vector<std::string>& paths, const Options& options,
             const Progress& progress, const languages::Warn& warn) {
  const languages::Submissions all = languages::find_submissions(
      paths, languages::Authors::kSeveral, options.settings.problems());
  const std::vector<languages::Submission>& submissions = all.found;
  if (submissions.empty()) {
    throw BadInput("there is no solution in " + in_words(paths, "or"),
                   "a .cpp, .py or .java file, or a folder of them");
  }
  Standings standings(options.effort == Effort::kQuick);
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
        judge_file(submissions[i], options, standings, in_file,
                   result.judgements);
    } catch (const Interrupted&) {
      if (result.judgements.empty()) throw;
      result.interrupted = true;
    }
    if (result.interrupted) result.not_judged.push_back(file);
  }
  return result;
}

}  // namespace memolab::judge
