#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/explain/explain.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::explain {
namespace {

std::string cut_text(const Explanation& one) {
  const std::uint64_t cut =
      one.drawn ? one.drawn->own.calls - one.tree.size() : 0;
  return cut == 0 ? ""
                  : fmt::format(
                        "The last {} are counted but not drawn; --max-steps "
                        "draws more.",
                        count_of(cut, "call"));
}

// A part of a tree would push the rest of the explanation off the screen.
std::string calls_text(const Explanation& one, bool colour) {
  std::string text;
  if (!one.trials[0].printed.empty()) text += "\nIt printed:\n";
  for (const std::string& line : lines_of(one.trials[0].printed))
    text += "  " + printable(line) + "\n";
  if (one.tree.empty() || one.drawn->input != one.trials[0].input) return text;
  const cause::Function& own = one.drawn->own;
  const bool is_whole = own.calls == one.tree.size();
  return text + "\n" + (is_whole ? tree_text(one.tree, colour) : "") +
         view::paragraph(fmt::format(
             "Your input takes {}, at most {} deep.{}",
             count_of(own.calls, "call"), format_count(own.depth),
             is_whole ? ""
                      : fmt::format(" --max-steps {} draws them.", own.calls)));
}

Json memo_json(const cause::TrialMemo& memo) {
  const cause::Sample& tried = memo.largest;
  return {{"key", memo.key},
          {"calls", tried.own.calls},
          {"seconds", tried.profile.time.count()},
          {"input", as_json(tried.input)},
          {"answer", as_json(tried.profile.value)}};
}

Json explanation_json(const Explanation& one) {
  const cause::Function& function = one.evidence.function;
  const judge::Judgement& about = one.about;
  const Trial* trial = one.trials.empty() ? nullptr : one.trials.data();
  const Input* input = trial != nullptr ? &trial->input
                       : one.sample     ? &one.sample->input
                       : about.input    ? &*about.input
                                        : &one.trouble.input;
  Words detail = one.sentences;
  detail.insert(detail.end(), one.advice.begin(), one.advice.end());
  const int line =
      about.line > 0 ? about.line : one.source.own_line(function.line);
  // A program with no recursive function enters it no times.
  const bool has_none = function.name.empty() &&
                        one.evidence.why_unprobed.empty() &&
                        !one.evidence.series.empty();
  const auto count = [&](auto field) {
    return one.sample ? Json(one.sample->own.*field)
           : has_none ? Json(0)
                      : Json();
  };
  Json json{{"file", about.file},
            {"language", or_null(about.language)},
            {"class", or_null(about.class_name)},
            {"class_line", about.class_line},
            {"game", about.problem != nullptr && !about.problem->is_guessed()
                         ? Json(about.problem->name)
                         : Json()},
            {"fault", about.verdict == process::Verdict::kAC
                          ? Json()
                          : Json(name_of(about.verdict))},
            {"cause", name_of(one.cause)},
            {"detail", fmt::format("{}", fmt::join(detail, "\n"))},
            {"function", or_null(function.name)},
            {"line", line > 0 ? Json(line) : Json()},
            {"input", as_json(*input)},
            {"calls", count(&cause::Function::calls)},
            {"depth", count(&cause::Function::depth)},
            {"growth", as_json(one.evidence.growth)},
            {"examples",
             {{"tried", one.examples_tried}, {"right", one.examples_right}}},
            {"notes", notes_of(one)},
            {"next", or_null(one.next)}};
  if (one.evidence.memo) json["with_memo"] = memo_json(*one.evidence.memo);
  if (trial == nullptr) return json;
  json.update({{"answer", as_json(trial->answer)},
               {"expected", as_json(trial->expected)},
               {"printed", trial->printed},
               {"nodes", tree_json(one.tree)}});
  return json;
}

}  // namespace

std::string title_of(const Explanation& one, const Result& result) {
  return one.about.file + (result.explanations.size() > 1
                               ? fmt::format(":{}", one.about.class_line)
                               : "");
}

std::string trial_sentence(const Problem& problem, const Trial& trial) {
  const auto shown = [&](const Value& value) {
    return shown_answer(problem, value);
  };
  std::string text = "With " + with_names(problem, trial.input);
  if (!trial.answer) {
    text += ": " + trial.failure + "." +
            (trial.expected ? " The answer is " + shown(*trial.expected) + "."
                            : "");
  } else {
    text += fmt::format(
        ", it {} {}{}.", problem.is_program() ? "prints" : "returns",
        shown(*trial.answer),
        trial.fault      ? ", but the answer is " + shown(*trial.expected)
        : trial.expected ? ", which is right, in " + format_time(trial.time)
                         : " in " + format_time(trial.time));
  }
  return text + (problem.is_guessed() || is_within_limits(problem, trial.input)
                     ? ""
                     : " The judge would not ask that: it is beyond the "
                       "problem's limits.");
}

Words notes_of(const Explanation& one) {
  Words notes = one.about.notes;
  if (one.examples_tried > 0)
    notes.push_back(fmt::format("It gives the statement's answer to {} of {}.",
                                one.examples_right,
                                count_of(one.examples_tried, "example")));
  if (one.about.problem != nullptr && one.about.problem->is_guessed()) {
    for (const std::string& note :
         inferred::notes_on(*one.about.problem->inferred))
      notes.push_back(note);
  }
  return notes;
}

std::string as_text(const Result& result, bool colour) {
  std::string text;
  for (const Explanation& one : result.explanations) {
    text += (text.empty() ? "" : "\n") +
            view::paint(printable(title_of(one, result)), view::Tone::kStrong,
                        colour) +
            "\n";
    Words trials, advice = one.advice;
    for (const Trial& trial : one.trials)
      trials.push_back(trial_sentence(*one.about.problem, trial));
    // Ours is no help to someone who can't read it.
    if (!one.next.empty() && one.about.language == "C++")
      advice.push_back("Our version is " + one.next + ".");
    const char* gap = "";
    for (const auto& [part, tone] : {std::pair{trials, view::Tone::kPlain},
                                     {one.sentences, view::Tone::kPlain},
                                     {advice, view::Tone::kStrong},
                                     {notes_of(one), view::Tone::kFaint}}) {
      if (part.empty()) continue;
      text += std::exchange(gap, "\n");
      text += view::paint(
          view::paragraph(fmt::format("{}", fmt::join(part, "\n")), 2), tone,
          colour);
    }
    if (!one.trials.empty()) text += calls_text(one, colour);
  }
  return text;
}

std::string as_dot(const Result& result) {
  std::string dot;
  for (const Explanation& one : result.explanations)
    dot += tree_dot(one.tree, title_of(one, result) + " " + cut_text(one));
  return dot;
}

Json as_json(const Result& result) {
  Json results = Json::array();
  for (const Explanation& one : result.explanations)
    results.push_back(explanation_json(one));
  return {{"isolated", result.isolated}, {"results", results}};
}

}  // namespace memolab::explain
