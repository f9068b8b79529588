#include <fmt/format.h>

#include "harness/input/literals.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/versus/stress.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::versus {
namespace {

// Whole, so that it can be pasted.
std::string input_text(const Problem& problem, const Input& input) {
  constexpr std::size_t kLongest = 600;
  Words parts;
  for (std::size_t i = 0; i < input.arguments.size(); ++i)
    parts.push_back(problem.parameters[i].name + " = " +
                    as_typed(input.arguments[i]));
  const std::string whole = problem.is_program()
                                ? trim(input.arguments[0].text)
                                : fmt::format("{}", fmt::join(parts, ", "));
  return whole.size() <= kLongest
             ? whole
             : with_names(problem, input) + "\n--json has all of it.";
}

Words notes_on(const Stress& result) {
  Words notes;
  for (const Tally& tally : result.tallies) {
    if (tally.unanswered > 0)
      notes.push_back(
          fmt::format("{} did not answer {} of yours within the limits.",
                      tally.name, count_of(tally.unanswered, "input")));
    if (!tally.left_out.empty())
      notes.push_back(fmt::format(
          "{} was {}: {}.", tally.name,
          tally.inputs > 0 ? "asked no further" : "left out", tally.left_out));
  }
  if (result.all_failed > 0)
    notes.push_back(fmt::format(
        "All of them failed on {}, which may break a rule of the problem.",
        count_of(result.all_failed, "input")));
  if (result.too_large > 0)
    notes.push_back(fmt::format(
        "Not compared: {} whose answer is too large for a method's type.",
        count_of(result.too_large, "input")));
  if (!result.generated || !result.problem->inferred) return notes;
  const Inference& inference = *result.problem->inferred;
  for (const std::string& note : inferred::notes_on(inference))
    notes.push_back(note);
  if (result.difference && !inference.promised.empty())
    notes.push_back(fmt::format("The inputs were not held to this: {}.",
                                fmt::join(inference.promised, "; ")));
  return notes;
}

Json difference_json(const Stress& result) {
  const Difference& difference = result.difference.value();
  Json opinions = Json::array();
  for (const Opinion& opinion : difference.opinions)
    opinions.push_back({{"said", opinion.said}, {"who", opinion.who}});
  return {
      {"game", result.problem->inferred ? Json() : Json(result.problem->name)},
      {"input", as_json(difference.input)},
      {"expected", as_json(difference.expected)},
      {"opinions", opinions}};
}

}  // namespace

std::string difference_text(const Stress& result) {
  if (!result.difference) return "";
  const Problem& problem = *result.problem;
  const Difference& difference = *result.difference;
  std::string text =
      view::paragraph(
          difference.opinions.size() > 1
              ? "They differ. The smallest input found is:"
              : "An answer is not the expected one. The input is:") +
      view::paragraph(input_text(problem, difference.input), 4);
  for (const Opinion& opinion : difference.opinions) {
    for (const std::string& who : opinion.who)
      text += view::paragraph(who + " " + opinion.said, 2);
  }
  if (difference.expected)
    text += view::paragraph("The answer is " +
                            shown_answer(problem, *difference.expected) + ".");
  if (difference.needs_others)
    text += view::paragraph(
        "On that input alone they agree, so one keeps something from earlier "
        "calls, or depends on chance.");
  if (!difference.doubt.empty())
    return text + view::paragraph(difference.doubt);
  return text + view::paragraph(difference.expected
                                    ? ""
                                    : "Nothing here says which is right.");
}

std::string as_text(const Stress& result, bool colour) {
  view::Table table{"", {"file", "inputs", "largest size"}, "lrr"};
  for (const Tally& tally : result.tallies)
    table.rows.push_back(
        {tally.name, format_count(tally.inputs),
         tally.inputs > 0 ? format_count(tally.largest) : "-"});
  table.notes = notes_on(result);
  const std::string verdict =
      result.difference ? difference_text(result)
      : result.inputs == 0
          ? view::paragraph("Nothing was compared.")
          : view::paint(
                view::paragraph(fmt::format(
                    "{} on {}, of sizes {} to {}.",
                    result.tallies.size() > 1 ? "They agree"
                                              : "It gives the expected answer",
                    count_of(result.inputs, "input"),
                    format_count(result.smallest),
                    format_count(result.largest))),
                view::Tone::kGood, colour);
  return verdict + "\n" + view::as_text(table, colour);
}

Json as_json(const Stress& result) {
  const bool is_settled =
      result.has_fault() || (!result.difference && result.inputs > 0);
  Json json{{"agree", is_settled ? Json(!result.has_fault()) : Json()},
            {"inputs_checked", result.inputs},
            {"sizes", {result.smallest, result.largest}},
            {"results", Json::array()},
            {"disagreements", Json::array()},
            {"unsettled", Json::array()},
            {"notes", notes_on(result)}};
  for (const Tally& tally : result.tallies) {
    json["results"].push_back(
        {{"variant", tally.name},
         {"inputs_checked", tally.inputs},
         {"largest_size", tally.largest},
         {"skipped",
          tally.left_out.empty() ? Words{} : Words{tally.left_out}}});
  }
  if (result.difference)
    json[result.difference->doubt.empty() ? "disagreements" : "unsettled"]
        .push_back(difference_json(result));
  return json;
}

}  // namespace memolab::versus
