#include <fmt/format.h>

#include "harness/authoring/review.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::authoring {
namespace {

std::string inputs_text(const judge::Judgement& got) {
  constexpr std::size_t kRoom = 40;
  if (!got.input) return count_of(got.inputs_tried, "input");
  const std::string text = abridged(*got.input);
  return text.size() <= kRoom
             ? text
             : "an input of size " + format_count(got.input->size);
}

std::string surprise_text(const Reviewed& one,
                          const folder::Contents& contents) {
  const process::Verdict verdict = one.judgement.verdict;
  const std::string remedy =
      verdict == process::Verdict::kAC
          ? "The tests don't catch it. Raise the limits, put an input that "
            "does in tests/, or take its verdict away."
      : one.listed.file.text == contents.reference().traits.name
          ? "It gives the expected answers, so mend it, or lower the limits."
          : fmt::format("If that is meant, write verdict = \"{}\" under it.{}",
                        name_of(verdict),
                        verdict == process::Verdict::kTLE
                            ? ""
                            : fmt::format(" If it is right, then {} is wrong "
                                          "or a limit is missing.",
                                          contents.reference().traits.name));
  return "\n" +
         view::paragraph(fmt::format("{}: {} gets {}, not {}.",
                                     one.listed.file.origin,
                                     one.listed.file.text, name_of(verdict),
                                     one.listed.verdict_text())) +
         view::paragraph(one.judgement.detail, 2) + view::paragraph(remedy, 2);
}

}  // namespace

std::string as_text(const Review& review, bool colour) {
  const folder::Contents& contents = *review.contents;
  const Problem& problem = contents.problem;
  view::Table table{fmt::format("{} ({})", problem.title, problem.name),
                    {"solution", "must get", "gets", "on"},
                    "llll"};
  table.notes = review.notes;
  std::string surprises;
  for (const Reviewed& one : review.solutions) {
    const judge::Judgement& got = one.judgement;
    table.rows.push_back({one.listed.file.text, one.listed.verdict_text(),
                          name_of(got.verdict), inputs_text(got)});
    if (one.listed.role == "naive" && got.verdict == process::Verdict::kAC)
      table.notes.push_back(one.listed.file.text +
                            " is plain recursion, and would get full marks. If "
                            "it should not, raise the limits.");
    if (!one.is_as_listed()) surprises += surprise_text(one, contents);
  }
  table.notes.insert(
      table.notes.begin(),
      fmt::format(
          "Tests: {} small, {} at the edges, {} large and {} seeded; some are "
          "in two groups. {} gives their answers, and agrees with {}.",
          problem.small().size(), problem.edges().size(),
          problem.large().size(), problem.folder->seeded.size(),
          contents.reference().traits.name,
          count_of(
              std::count_if(contents.examples.begin(), contents.examples.end(),
                            [](auto& one) { return one.answer.has_value(); }),
              "example")));
  return view::as_text(table, colour) +
         (review.passes() ? "Each solution gets the verdict that it must.\n"
                          : surprises);
}

Json as_json(const Review& review) {
  const Problem& problem = review.contents->problem;
  Json results = Json::array();
  for (const auto& [listed, got] : review.solutions) {
    results.push_back(
        {{"file", listed.file.text},
         {"role", or_null(listed.role)},
         {"expected", listed.verdict_text()},
         {"verdict", name_of(got.verdict)},
         {"input", got.input ? as_json(*got.input) : Json::array()},
         {"detail", got.detail}});
  }
  return {{"game", problem.name},
          {"folder", review.contents->manifest.folder.string()},
          {"agree", review.passes()},
          {"reference", review.contents->reference().traits.name},
          {"tests",
           {{"small", problem.small().size()},
            {"edges", problem.edges().size()},
            {"large", problem.large().size()},
            {"seeded", problem.folder->seeded.size()}}},
          {"results", results},
          {"notes", review.notes}};
}

}  // namespace memolab::authoring
