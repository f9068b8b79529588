#include "harness/judge/judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/diagnosis.hpp"
#include "harness/judge/language.hpp"
#include "harness/judge/run_tests.hpp"
#include "harness/judge/submissions.hpp"

namespace memolab::judge {
namespace {

using process::Verdict;

void explain_compile_errors(const Program& program, Judgement& judgement) {
  constexpr std::size_t kMostShown = 3, kLongestMessage = 300;
  std::vector<std::string> lines;
  for (const CompileError& error : program.errors()) {
    const std::string line =
        (error.line > 0 ? program.source().place(error.line, error.line) + ": "
                        : "") +
        error.message.substr(0, kLongestMessage);
    if (lines.size() < kMostShown && (lines.empty() || line != lines.back()))
      lines.push_back(line);
  }
  const CompileError& first = program.errors().front();
  if (first.kind == CompileError::kCompilerFault) {
    judgement.verdict = Verdict::kJE;
    lines.front().insert(0, "the compiler itself failed: ");
  }
  if (program.is_switched_off()) {
    lines.emplace_back("An #if leaves the solution out.");
  } else if (first.kind != CompileError::kAtLinking &&
             first.kind != CompileError::kOverLimit &&
             !program.tried_leetcodes_compiler()) {
    lines.push_back(
        fmt::format("The code may be valid all the same: LeetCode's compiler, "
                    "Clang {0}, is "
                    "newer than any here. To find out: apt install clang-{0} "
                    "libclang-rt-{0}-dev",
                    kLeetCodeClang));
  }
  judgement.detail = fmt::format("{}", fmt::join(lines, "\n"));
  judgement.line = program.source().own_line(first.line);
}

// The verdict of a file that has nothing to compile.
std::optional<Judgement> refusal_of(const Submission& submission) {
  const Source& source = submission.outline.source;
  const auto refuse = [&](Verdict verdict, const std::string& why) {
    return Judgement{
        .file = submission.file, .verdict = verdict, .detail = why};
  };
  if (!submission.why_unreadable.empty())
    return refuse(Verdict::kJE, submission.why_unreadable);
  if (!source.other_language.empty()) {
    return refuse(Verdict::kJE, "this is " + source.other_language +
                                    ", and the judge takes only C and C++");
  }
  if (!submission.outline.attempts.empty()) return std::nullopt;
  if (trim(source.text).empty()) {
    return refuse(Verdict::kCE, source.is_markdown
                                    ? "found no C++ between fences of ```"
                                    : "the file is empty");
  }
  if (defines_a_method(source.text)) {
    return refuse(Verdict::kCE,
                  "found the method, but not its class; check the braces above "
                  "it, and that its header is beside the file");
  }
  return refuse(Verdict::kCE,
                "found no C++ class with a method " +
                    in_words(method_names(), "or") +
                    "; check its spelling and the braces above it");
}

class Judge {
 public:
  explicit Judge(const Options& options)
      : options_(options),
        toolchains_(options.compile_limit),
        standings_(options.limits, options.quick) {}

  const std::string& why_not_isolated() {
    return toolchains_.at(0)->why_not_isolated();
  }

  // Adds each verdict as soon as it is known, since Ctrl-C may come.
  void judge_file(const Submission& submission, const Progress& progress,
                  std::vector<Judgement>& judgements) {
    if (const auto refusal = refusal_of(submission)) {
      judgements.push_back(*refusal);
      return;
    }
    const Outline& outline = submission.outline;
    const std::size_t before = judgements.size();
    for (const Attempt& attempt : outline.attempts) {
      const Piece& piece = outline.pieces[attempt.piece];
      const int class_line = outline.source.own_line(piece.first_line);
      Judgement judgement{
          .file = submission.file,
          .class_name =
              piece.scope + (piece.kind == Piece::kFunction ? "" : piece.name),
          .class_line = class_line > 0
                            ? class_line
                            : outline.source.own_line(attempt.body_line),
          .shares_file = outline.attempts.size() > 1,
          .problem = attempt.problem};
      std::vector<measure::TimedAnswer> timings;
      try {
        progress(0, "compiling");
        const Program program(toolchains_, outline, attempt);
        const bool is_last_chance =
            judgements.size() == before && &attempt == &outline.attempts.back();
        if (program.is_switched_off() && !is_last_chance) continue;
        timings = test(program, progress, judgement);
      } catch (const Error& error) {
        judgement.verdict = Verdict::kJE;
        judgement.detail = error.what();
      }
      judgements.push_back(judgement);
      if (judgement.verdict != Verdict::kAC) continue;
      progress(1, "placing it among the variants");
      try {
        judgements.back().standings =
            standings_.around(*attempt.problem, timings);
      } catch (const Error& error) {
        judgements.back().notes.push_back(
            fmt::format("No standings: {}.", error.what()));
      }
    }
  }

 private:
  std::vector<measure::TimedAnswer> test(const Program& program,
                                         const Progress& progress,
                                         Judgement& judgement) const {
    judgement.notes = program.notes();
    if (!program.errors().empty()) {
      explain_compile_errors(program, judgement);
      return {};
    }
    TestRunner runner(program, options_.limits, progress);
    const TestResult result = run_tests(runner, options_.quick);
    judgement.notes.insert(judgement.notes.end(), result.notes.begin(),
                           result.notes.end());
    judgement.inputs_tried = result.inputs_tried;
    judgement.exhaustive = result.exhaustive;
    judgement.sanitized = result.sanitized;
    if (result.failed) {
      const Diagnosis diagnosis =
          diagnose(runner, *result.failed, result.is_smallest,
                   Seconds(options_.quick ? 2 : 30), options_.proof);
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

  const Options& options_;
  Toolchains toolchains_;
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
             const Progress& progress,
             const std::function<void(const std::string&)>& warn) {
  const Submissions all = find_submissions(paths);
  const std::vector<Submission>& submissions = all.found;
  Judge judge(options);
  Result result{.passed_over = all.passed_over,
                .why_not_isolated = judge.why_not_isolated()};
  if (!result.why_not_isolated.empty()) {
    warn("The solutions are not isolated, because " + result.why_not_isolated +
         ". They can do anything that you can.");
  }
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    const fs::path& file = submissions[i].file;
    const auto in_file = [&](double done, const std::string& doing) {
      progress((static_cast<double>(i) + done) /
                   static_cast<double>(submissions.size()),
               file.filename().string() + ": " + doing);
    };
    const std::size_t before = result.judgements.size();
    try {
      if (!result.interrupted)
        judge.judge_file(submissions[i], in_file, result.judgements);
    } catch (const Interrupted&) {
      if (result.judgements.empty()) throw;
      result.interrupted = true;
    }
    if (result.interrupted &&
        result.judgements.size() - before <
            std::max<std::size_t>(submissions[i].outline.attempts.size(), 1)) {
      result.not_judged.push_back(file);
    }
  }
  return result;
}

}  // namespace memolab::judge
