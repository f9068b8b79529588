#include "harness/mark/grade.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"
#include "harness/languages/submissions.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::mark {
namespace {

using judge::Judgement;
using languages::Submission;
using process::Verdict;

constexpr const char* kNotJudged = "it could not be judged";

struct Scored {
  Judgement judgement;
  Scores scores{};
  bool lost_faulty_code = false;

  int total() const {
    return scores[kSmall].points + scores[kEdges].points +
           scores[kLarge].points;
  }
};

std::string name_within(const Work& work, const fs::path& file) {
  return file.lexically_relative(work.folder());
}

bool is_aside(const std::string& name) {
  static const RE2 kAside(
      R"((?i:(.*/)?(readme[^/]*|tests?/.*|test[_.][^/]*|[^/]*_tests?\.\w+))|.*Tests?\.\w+)");
  return RE2::FullMatch(name, kAside);
}

// The lower, the likelier that it is meant as the solution. Only the likeliest
// are judged, so a test or a README counts only if there is nothing else.
int rank_of(const Submission& submission, const Work& work,
            const Problem& problem) {
  const auto problems = problems_in(submission);
  const bool aside = is_aside(name_within(work, submission.file));
  if (std::count(problems.begin(), problems.end(), &problem) > 0)
    return aside ? 1 : 0;
  if (aside) return 5;
  return contains(submission.source.text, problem.method)          ? 2
         : !problems.empty() || !submission.other_language.empty() ? 3
                                                                   : 4;
}

std::string listed(const Words& names) { return first_in_words(names, 5); }

std::string groups_text(const Scores& scores, const Scheme& scheme) {
  constexpr ForEachGroup<const char*> kTitles{
      "Small inputs", "The edges of the limits",
      "Large inputs, which need a fast method"};
  std::string text;
  bool has_a_part = false;
  for (const GroupName name : {kSmall, kEdges, kLarge}) {
    has_a_part |=
        scores[name].points > 0 && scores[name].points < scheme.weights[name];
    text += fmt::format("  {}: {} of {}\n", kTitles[name], scores[name].points,
                        scheme.weights[name]) +
            view::paragraph(scores[name].outcome, 4);
  }
  if (has_a_part)
    text += view::paragraph(
        fmt::format("A group with any failure earns {} of its points, times "
                    "the share that counts as right.",
                    format_percent(kCeilingOfAFaultyGroup)),
        2);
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

// A document, a test or a README, which is not judged beside a source file.
bool may_hold_the_solution(const Work& work, const std::string& name,
                           const Problem& problem) {
  return RE2::FullMatch(ending_of(name), "pdf|docx?|odt|rtf|png|jpe?g") ||
         (is_aside(name) &&
          contains(read_if_present(work.folder() / name), problem.method));
}

// What may have cost points through no fault in the student's code.
std::string flag_for(const std::vector<Scored>& all, const Scored& best,
                     const Work& work, const Problem& problem) {
  if (!work.troubles.empty()) return "some of the work could not be read";
  for (const Scored& one : all) {
    if (one.judgement.verdict == Verdict::kJE) return kNotJudged;
    if (one.judgement.may_be_valid) return "newer tools may accept it";
  }
  if (best.total() > 0) return "";
  if (best.judgement.verdict == Verdict::kCE &&
      RE2::FullMatch(ending_of(best.judgement.file), "txt|html?"))
    return "code that was typed into a form may have been changed by it";
  for (const std::string& name : work.files) {
    if (name != best.judgement.file &&
        may_hold_the_solution(work, name, problem))
      return "the solution may be in " + name;
  }
  return "";
}

Grade grade_from(const Scored& scored, const Scheme& scheme,
                 const std::string& flag, const Words& remarks) {
  const Judgement& best = scored.judgement;
  Mark mark{
      .verdict = name_of(best.verdict),
      .score = flag.empty() ? std::optional(scored.total()) : std::nullopt,
      .cause = best.reason.cause,
      .detail = (best.file.empty() ? "" : best.file + ": ") +
                replace_all(best.detail, "\n", "; "),
      .flag = flag};
  if (flag.empty() && scored.lost_faulty_code)
    mark.flag = "scored without unused code that does not compile";
  Words sentences = remarks;
  if (!best.reason.summary.empty())
    sentences.insert(sentences.begin(), best.reason.summary);
  for (const std::string& sentence : sentences)
    mark.detail += (mark.detail.ends_with('.') ? " " : ". ") + sentence;

  std::string feedback =
      (best.file.empty() ? "" : view::paragraph("File: " + best.file)) +
      "Verdict: " + meaning_of(best.verdict) + "\n" +
      (flag.empty()
           ? fmt::format("Score: {} of {}\n", scored.total(), scheme.most())
           : view::paragraph("Score: none yet, since " + flag + "."));
  if (flag.empty() || scored.total() > 0) {
    mark.points = {scored.scores[kSmall].points, scored.scores[kEdges].points,
                   scored.scores[kLarge].points};
    feedback += groups_text(scored.scores, scheme);
  }
  for (const Words& more : {Words{capitalised(best.detail)},
                            best.reason.sentences, best.notes, remarks}) {
    if (!more.empty()) feedback += "\n";
    for (const std::string& sentence : more)
      feedback += view::paragraph(sentence);
  }
  // So that the student can run it. A slow solution fails on any large one.
  constexpr std::size_t kLongestInput = 20'000;
  if (best.input && best.reason.cause.empty()) {
    const std::string whole = as_typed(*best.input);
    if (whole != abridged(*best.input) && whole.size() <= kLongestInput)
      feedback += "\nThat input in full:\n" + printable(whole) + "\n";
  }
  return {mark, feedback};
}

Scored unjudged(const std::string& detail) {
  return {{.file = "", .verdict = Verdict::kJE, .detail = detail}};
}

std::vector<Scored> score_attempts(const Work& work, const Scheme& scheme) {
  std::map<int, std::vector<Submission>> ranked;
  for (Submission& one :
       find_submissions({work.folder()}, languages::Authors::kOne,
                        scheme.judging.settings.problems())
           .found)
    ranked[rank_of(one, work, scheme.problem())].push_back(std::move(one));
  if (ranked.empty()) {
    return {unjudged(
        "Found no source code" +
        (work.files.empty() ? "." : ", only " + listed(work.files) + ".") +
        " It should be a .cpp, .py or .java file.")};
  }
  std::vector<Scored> all;
  const auto& [rank, likeliest] = *ranked.begin();
  for (const Submission& submission : likeliest) {
    if (rank >= 3 && !all.empty()) break;
    judge::for_each_attempt(
        submission, scheme.judging.settings,
        [&](const languages::Attempt& attempt, Judgement& judgement) {
          const std::shared_ptr<Solution> solution = attempt.build();
          judgement.notes.insert(judgement.notes.end(), solution->notes.begin(),
                                 solution->notes.end());
          const Scores scores = score(*solution, scheme, judgement);
          all.push_back({judgement, scores, solution->lost_faulty_code});
        },
        [&](const Judgement& refused) { all.push_back({refused}); });
  }
  for (Scored& one : all)
    one.judgement.file = name_within(work, one.judgement.file);
  return all;
}

}  // namespace

Grade grade_of(const Work& work, const Scheme& scheme) {
  const std::vector<Scored> all = score_attempts(work, scheme);
  const Scored& best =
      *std::max_element(all.begin(), all.end(), [](auto& one, auto& other) {
        return std::pair(one.total(), one.judgement.verdict == Verdict::kAC) <
               std::pair(other.total(),
                         other.judgement.verdict == Verdict::kAC);
      });
  Words remarks, others;
  for (const Scored& one : all) {
    if (&one == &best) continue;
    others.push_back(fmt::format("{}:{} {}", one.judgement.file,
                                 std::max(one.judgement.class_line, 1),
                                 name_of(one.judgement.verdict)));
  }
  if (!others.empty()) {
    remarks.push_back(
        fmt::format("The best of {} attempts counts; the rest: {}.", all.size(),
                    listed(others)));
  }
  for (const std::string& trouble : work.troubles)
    remarks.push_back(capitalised(trouble) + ".");
  return grade_from(best, scheme,
                    best.total() == scheme.most()
                        ? ""
                        : flag_for(all, best, work, scheme.problem()),
                    remarks);
}

Grade grade_for_nothing(const Scheme& scheme) {
  return {
      {.verdict = kMissing, .score = 0, .detail = "Nothing was handed in."},
      fmt::format("Nothing was handed in.\nScore: 0 of {}\n", scheme.most())};
}

Grade grade_for_failure(const Error& error, const Scheme& scheme) {
  return grade_from(unjudged(error.what()), scheme, kNotJudged, {});
}

}  // namespace memolab::mark
