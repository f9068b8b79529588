#include "harness/mark/row.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"
#include "harness/judge/submissions.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::mark {
namespace {

using judge::Judgement;
using judge::Submission;
using judge::Words;
using process::Verdict;

constexpr int kStep = 25;

std::string name_within(const Work& work, const fs::path& file) {
  return file.lexically_relative(work.folder());
}

// The lower, the likelier that it is meant as the solution. Only the likeliest
// are judged, so a test or a README counts only if there is nothing else.
int rank_of(const Submission& submission, const Work& work,
            const Problem& problem) {
  static const RE2 kAside(
      R"((?i:(.*/)?(readme[^/]*|tests?/.*|test[_.][^/]*|[^/]*_tests?\.\w+))|.*Tests?\.\w+)");
  const auto problems = problems_in(submission);
  const bool is_aside =
      RE2::FullMatch(name_within(work, submission.file), kAside);
  if (std::count(problems.begin(), problems.end(), &problem) > 0)
    return is_aside ? 1 : 0;
  if (is_aside) return 5;
  return contains(submission.source.text, problem.method)          ? 2
         : !problems.empty() || !submission.other_language.empty() ? 3
                                                                   : 4;
}

std::string listed(const Words& names) { return first_in_words(names, 5); }

std::string score_text(int score) {
  std::string text = fmt::format("Score: {} of {}\n", score, 4 * kStep);
  for (const char* step :
       {"It runs.", "It is right on the small inputs.",
        "It is right wherever it finished.", "It fits the limits."})
    text += fmt::format("  [{}] {}\n", (score -= kStep) >= 0 ? 'x' : ' ', step);
  return text;
}

std::string meaning_of(Verdict verdict) {
  constexpr std::array kMeanings{"accepted",
                                 "wrong answer",
                                 "time limit exceeded",
                                 "memory limit exceeded",
                                 "runtime error",
                                 "it could not be compiled",
                                 "it could not be judged"};
  return name_of(verdict) + " (" +
         kMeanings.at(static_cast<std::size_t>(verdict)) + ")";
}

Mark mark_from(const Judgement& best, const Words& remarks) {
  Mark mark{name_of(best.verdict), score_of(best), best.reason.cause};
  if (best.verdict == Verdict::kJE && best.problem != nullptr)
    mark.score.reset();
  mark.detail = (best.file.empty() ? "" : best.file + ": ") +
                replace_all(best.detail, "\n", "; ");
  mark.feedback =
      (best.file.empty() ? "" : view::paragraph("File: " + best.file)) +
      "Verdict: " + meaning_of(best.verdict) + "\n" +
      (mark.score ? score_text(*mark.score) : "") + "\n";
  // The whole diagnosis takes the place of its summary.
  mark.feedback += view::paragraph(
      capitalised(best.reason.summary.empty()
                      ? best.detail
                      : replace_all(best.detail, best.reason.summary, "")));
  for (const Words& more : {best.reason.sentences, best.notes, remarks}) {
    if (!more.empty()) mark.feedback += "\n";
    for (const std::string& sentence : more)
      mark.feedback += view::paragraph(sentence);
  }
  for (const std::string& remark : remarks)
    mark.detail += (mark.detail.ends_with('.') ? " " : ". ") + remark;
  return mark;
}

}  // namespace

int score_of(const Judgement& judgement) {
  if (judgement.verdict == Verdict::kAC) return 4 * kStep;
  if (judgement.verdict == Verdict::kJE) return 0;
  if (judgement.passed_small) return (judgement.ran_out ? 3 : 2) * kStep;
  return judgement.verdict == Verdict::kWA || judgement.inputs_tried > 1 ? kStep
                                                                         : 0;
}

Mark mark_of(const Work& work, judge::Judge& judge, const Problem& problem,
             const judge::Warn& warn) {
  std::map<int, std::vector<Submission>> ranked;
  for (Submission& one : judge::find_submissions({work.folder()}).found)
    ranked[rank_of(one, work, problem)].push_back(std::move(one));
  std::vector<Judgement> all;
  if (!ranked.empty()) {
    const auto& [rank, likeliest] = *ranked.begin();
    check_isolation(likeliest, warn);
    for (const Submission& submission : likeliest) {
      if (rank < 3 || all.empty()) judge.judge(submission, no_progress, all);
    }
  }
  Words remarks, others;
  for (const std::string& trouble : work.troubles)
    remarks.push_back(capitalised(trouble) + ".");
  if (all.empty()) {
    return mark_from(
        {.file = "",
         .verdict = Verdict::kJE,
         .detail =
             "Found no source code" +
             (work.files.empty() ? "." : ", only " + listed(work.files) + ".") +
             " It should be a .cpp, .py or .java file."},
        remarks);
  }
  for (Judgement& one : all) {
    one.file = name_within(work, one.file);
    one.detail = replace_all(one.detail, work.folder().string() + "/", "");
  }
  const Judgement& best = *std::max_element(
      all.begin(), all.end(),
      [](auto& one, auto& other) { return score_of(one) < score_of(other); });
  for (const Judgement& one : all) {
    if (&one != &best)
      others.push_back(fmt::format("{}:{} {}", one.file,
                                   std::max(one.class_line, 1),
                                   name_of(one.verdict)));
  }
  if (!others.empty())
    remarks.insert(remarks.begin(),
                   fmt::format("The best of {} attempts counts; the rest: {}.",
                               all.size(), listed(others)));
  return mark_from(best, remarks);
}

Mark mark_for_nothing() {
  return {kMissing, 0, "", "Nothing was handed in.",
          "Nothing was handed in.\n" + score_text(0)};
}

}  // namespace memolab::mark
