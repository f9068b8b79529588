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
void refuse(const Error& error, Judgement& judgement) {
  judgement.verdict = Verdict::kJE;
  judgement.detail =
      error.what() + (error.hint.empty() ? "" : ". Try: " + error.hint);
  if (const auto* rejected = dynamic_cast<const Rejected*>(&error)) {
    judgement.verdict = rejected->verdict;
    judgement.line = rejected->line;
    judgement.notes = rejected->notes;
  }
}

}  // namespace

void Judge::judge(const Submission& submission, const Progress& progress,
                  std::vector<Judgement>& judgements) {
  const Language* language = submission.language;
  const Judgement blank{.file = submission.file,
                        .language = language != nullptr
                                        ? language->name
                                        : submission.other_language};
  std::vector<Attempt> attempts;
  progress(0, "compiling");
  try {
    attempts = attempts_in(submission, options_.settings);
  } catch (const Error& error) {
    refuse(error, judgements.emplace_back(blank));
    if (const auto problems = problems_in(submission); !problems.empty())
      judgements.back().problem = problems.front();
  }
  const std::size_t before = judgements.size();
  for (const Attempt& attempt : attempts) {
    Judgement judgement = blank;
    judgement.class_name = attempt.class_name;
    judgement.class_line = attempt.line;
    judgement.problem = attempt.problem;
    std::vector<measure::TimedAnswer> timings;
    try {
      timings = test(*attempt.build(), *language, progress, judgement);
    } catch (const Rejected& rejected) {
      const bool is_last_chance =
          judgements.size() == before && &attempt == &attempts.back();
      if (rejected.is_switched_off && !is_last_chance) continue;
      refuse(rejected, judgement);
    } catch (const Error& error) {
      refuse(error, judgement);
    }
    judgements.push_back(judgement);
    if (judgement.verdict != Verdict::kAC || !options_.with_standings) continue;
    progress(1, "placing it among the variants");
    add_standings(timings, *language, judgements.back());
  }
}

std::vector<measure::TimedAnswer> Judge::test(Program& program,
                                              const Language& language,
                                              const Progress& progress,
                                              Judgement& judgement) const {
  judgement.notes = program.notes;
  TestRunner runner(program, options_.settings.limits_for(language), progress);
  const TestResult result = run_tests(runner, language, options_.effort);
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
