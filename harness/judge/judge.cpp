#include "harness/judge/judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/input/landmarks.hpp"
#include "harness/judge/diagnosis.hpp"
#include "harness/judge/language.hpp"
#include "harness/judge/submissions.hpp"
#include "harness/race/race.hpp"

namespace memolab::judge {
namespace {

using process::Verdict;

std::string compile_errors_text(const std::vector<Diagnostic>& errors) {
  constexpr std::size_t kMostShown = 3;
  std::vector<std::string> lines;
  for (const Diagnostic& error : errors) {
    if (lines.size() == kMostShown) break;
    const std::string message = error.message.substr(
        0, std::min(error.message.rfind(" [-W"), std::size_t{300}));
    lines.push_back(error.line > 0
                        ? fmt::format("line {}: {}", error.line, message)
                        : message);
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Outline read_submission(const fs::path& file) {
  const std::string source = read_source(file);
  if (trim(source).empty()) throw BadInput("the file is empty");
  if (const std::string language = other_language(file, source);
      !language.empty()) {
    throw BadInput("this is " + language + ", and the judge takes only C++");
  }
  Outline outline = outline_of(source);
  if (outline.attempts.empty()) {
    throw BadInput(
        "found no C++ class with a method canIWin or canWinNim; check its "
        "spelling and the braces above it");
  }
  return outline;
}

class Court {
 public:
  explicit Court(const Options& options)
      : options_(options), workshop_(options.compile_limit) {}

  const std::string& why_not_isolated() const {
    return workshop_.sandbox().why_open();
  }

  std::vector<Judgement> judge_file(const fs::path& file,
                                    const Progress& progress) {
    Outline outline;
    try {
      outline = read_submission(file);
    } catch (const BadInput& error) {
      return {{.file = file, .detail = error.what()}};
    }
    std::vector<Judgement> judgements;
    for (const Attempt& attempt : outline.attempts) {
      const Piece& piece = outline.pieces[attempt.piece];
      judgements.push_back({file, piece.scope + piece.name, piece.first_line,
                            outline.attempts.size() > 1, attempt.game});
      progress(0, "compiling");
      examine(Program(workshop_, outline, attempt), progress,
              judgements.back());
    }
    return judgements;
  }

 private:
  void examine(const Program& program, const Progress& progress,
               Judgement& judgement) {
    judgement.notes = program.notes();
    if (!program.errors().empty()) {
      judgement.detail = compile_errors_text(program.errors());
      judgement.line = program.errors().front().line;
      return;
    }
    Examiner examiner(program, options_.limits, progress);
    const Trial trial =
        hold_trial(examiner, options_.quick, program.has_sanitizers());
    judgement.notes.insert(judgement.notes.end(), trial.notes.begin(),
                           trial.notes.end());
    judgement.inputs_tried = examiner.inputs_tried();
    judgement.exhaustive = trial.exhaustive;
    if (trial.miss) {
      const Diagnosis diagnosis = diagnose(
          examiner, *trial.miss, trial.is_smallest, program.has_sanitizers());
      judgement.verdict = diagnosis.verdict;
      judgement.detail = diagnosis.detail;
      judgement.line = diagnosis.line;
      judgement.after = diagnosis.after;
      judgement.input = trial.miss->input;
      return;
    }
    const std::string tried = count_of(judgement.inputs_tried, "input");
    judgement.verdict = Verdict::kAC;
    judgement.detail = trial.exhaustive
                           ? "Right on all " + tried + ": exhaustive."
                           : "Right on " + tried + ": not exhaustive.";
    progress(1, "placing it among the variants");
    if (const auto own = examiner.measure(instructive_input(program.game()))) {
      judgement.standings = standings_around(program.game(), *own);
    }
  }

  // Our variants run only as long as it takes to see which side they fall on.
  std::vector<Standing> standings_around(Game game,
                                         const measure::Answer& own) {
    process::Limits limits = options_.limits;
    limits.cpu = std::max(own.time, Seconds(options_.quick ? 0.1 : 0.5));
    if (!races_.contains(game) || races_.at(game).limits.cpu < limits.cpu) {
      races_.insert_or_assign(game, race::race(game, instructive_input(game),
                                               limits, {.estimate = false}));
    }
    std::vector<Standing> standings{
        {"this solution", true, true, "", own.time, own.peak}};
    for (const race::Lane& lane : races_.at(game).lanes) {
      const bool finished = lane.first_player_wins.has_value();
      standings.push_back({lane.solver.variant->name, false, finished,
                           finished ? ""
                           : lane.verdict == Verdict::kTLE
                               ? race::time_text(lane)
                               : name_of(lane.verdict.value()),
                           lane.time, lane.peak});
    }
    // Among those that didn't finish, the later step comes first.
    std::reverse(standings.begin(), standings.end());
    std::stable_sort(standings.begin(), standings.end(),
                     [](const Standing& one, const Standing& other) {
                       return one.finished &&
                              (!other.finished || one.time < other.time);
                     });
    return standings;
  }

  const Options& options_;
  Workshop workshop_;
  std::map<Game, race::Race> races_;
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
  const Submissions submissions = find_submissions(paths);
  Court court(options);
  Result result{{}, submissions.passed_over, court.why_not_isolated()};
  if (!result.why_not_isolated.empty()) {
    warn("The solutions are not isolated, because " + result.why_not_isolated +
         ". They can do anything that you can.");
  }
  const auto count = static_cast<double>(submissions.files.size());
  double finished = 0;
  for (const fs::path& file : submissions.files) {
    for (Judgement& judgement :
         court.judge_file(file, [&](double done, const std::string&doing) {
           progress((finished + done) / count,
                    file.filename().string() + ": " + doing);
         })) {
      result.judgements.push_back(std::move(judgement));
    }
    ++finished;
  }
  return result;
}

}  // namespace memolab::judge
