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

std::string trial_text(const Explanation& one, bool colour) {
  const Trial& trial = *one.trial;
  std::string text = "\n" + view::paragraph(trial_sentence(one));
  if (!trial.printed.empty()) {
    text += "It printed:\n";
    for (const std::string& line : lines_of(trial.printed))
      text += "  " + printable(line) + "\n";
  }
  if (one.tree.empty()) return text;
  return text + "\n" + tree_text(one.tree, colour) +
         view::paragraph(cut_text(one)) +
         view::paragraph(fmt::format("{}, at most {} deep.",
                                     count_of(one.drawn->own.calls, "call"),
                                     format_count(one.drawn->own.depth)));
}

Json explanation_json(const Explanation& one) {
  const cause::Function& function = one.evidence.function;
  const judge::Judgement& about = one.about;
  const Input* input = one.trial     ? &one.trial->input
                       : one.sample  ? &one.sample->input
                       : about.input ? &*about.input
                                     : &one.evidence.target;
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
  Json json{
      {"file", about.file},
      {"language", or_null(about.language)},
      {"class", or_null(about.class_name)},
      {"class_line", about.class_line},
      {"game", about.problem != nullptr ? Json(about.problem->name) : Json()},
      {"fault", about.verdict == process::Verdict::kAC
                    ? Json()
                    : Json(name_of(about.verdict))},
      {"cause", name_of(one.cause)},
      {"detail", fmt::format("{}", fmt::join(one.sentences, "\n"))},
      {"function", or_null(function.name)},
      {"line", line > 0 ? Json(line) : Json()},
      {"input", as_json(*input)},
      {"calls", count(&cause::Function::calls)},
      {"depth", count(&cause::Function::depth)},
      {"next", or_null(one.next)}};
  if (!one.trial) return json;
  json.update({{"answer", as_json(one.trial->answer)},
               {"expected", as_json(one.trial->expected)},
               {"printed", one.trial->printed},
               {"nodes", tree_json(one.tree)}});
  return json;
}

}  // namespace

std::string title_of(const Explanation& one, const Result& result) {
  return one.about.file + (result.explanations.size() > 1
                               ? fmt::format(":{}", one.about.class_line)
                               : "");
}

std::string trial_sentence(const Explanation& one) {
  const Trial& trial = one.trial.value();
  const std::string input = abridged(trial.input),
                    expected = abridged(trial.expected);
  return (!trial.answer ? fmt::format("On {}: {}. The answer is {}.", input,
                                      trial.failure, expected)
          : trial.answer == trial.expected
              ? fmt::format("On {} it returns {}, which is right, in {}.",
                            input, expected, format_time(trial.time))
              : fmt::format("On {} it returns {}, but the answer is {}.", input,
                            abridged(*trial.answer), expected)) +
         (is_within_limits(*one.about.problem, trial.input)
              ? ""
              : " The judge would not ask that: it is beyond the problem's "
                "limits.");
}

std::string as_text(const Result& result, bool colour) {
  std::string text;
  for (const Explanation& one : result.explanations) {
    text += (text.empty() ? "" : "\n") +
            view::paint(printable(title_of(one, result)), view::Tone::kStrong,
                        colour) +
            "\n";
    for (const std::string& sentence : one.sentences)
      text += view::paragraph(sentence, 2);
    if (!one.next.empty())
      text += "  Next: " + one.next +
              (one.about.language == "C++" ? "" : ", in C++") + "\n";
    if (one.trial) text += trial_text(one, colour);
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
