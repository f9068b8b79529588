#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/judge/judge.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::judge {
namespace {

// With its line, if the file has several attempts.
std::string title_for(const Judgement& judgement, const Result& result) {
  const Judgement *first = result.judgements.data(),
                  *last = &result.judgements.back(), *own = &judgement;
  const bool shares_file = (own != first && (own - 1)->file == own->file) ||
                           (own != last && (own + 1)->file == own->file);
  return judgement.file + (shares_file
                               ? fmt::format(":{}", judgement.class_line > 0
                                                        ? judgement.class_line
                                                        : judgement.line)
                               : "");
}

std::string failing_input(const Judgement& judgement) {
  constexpr std::size_t kRoom = 60;
  if (!judgement.input) return "";
  const std::string text = abridged(*judgement.input);
  return text.size() <= kRoom ? text
                              : "size " + format_count(judgement.input->size);
}

view::Table standings_table(const Judgement& judgement) {
  const Problem& problem = *judgement.problem;
  view::Table table{
      fmt::format("Among our variants in {}, on {}",
                  solutions::reference_of(problem)->traits.language,
                  describe(problem, race_input(problem))),
      {"", "", "time", "memory", "against yours"},
      "llrrl"};
  for (const auto& [lane, ratio] : judgement.standings) {
    const bool has_time =
        lane.finished() || lane.verdict == process::Verdict::kTLE;
    table.rows.push_back(
        {lane.is_guest ? ">" : "", lane.name,
         has_time ? time_text(lane) : name_of(lane.verdict.value()),
         lane.finished() ? format_bytes(lane.peak) : "",
         ratio ? relation_text(*ratio) : ""});
  }
  table.notes = {
      "The quick ones were timed in turns. Memory is the whole program's."};
  return table;
}

std::string judgement_text(const Judgement& judgement, const Result& result,
                           bool colour) {
  const std::string verdict = name_of(judgement.verdict);
  std::string text = view::paint(fmt::format("{:<4}", verdict),
                                 view::tone_of(verdict), colour) +
                     view::paint(printable(title_for(judgement, result)),
                                 view::Tone::kStrong, colour) +
                     "\n" + view::paragraph(judgement.detail, 4);
  for (const std::string& note : judgement.notes)
    text += view::paragraph(note, 4);
  return text;
}

// The variants that were clearly slower than the solution, out of all of them.
std::string rank_text(const Judgement& judgement) {
  const std::vector<Standing>& all = judgement.standings;
  const auto is_beaten = [](const Standing& other) {
    return !other.lane.finished() || other.is(timing::Relation::kSlower);
  };
  return fmt::format("{} of {}",
                     std::count_if(all.begin(), all.end(), is_beaten),
                     all.size() - 1);
}

std::size_t length_of_common_folder(const Result& result) {
  std::string folder = result.judgements.front().file;
  for (const Judgement& judgement : result.judgements) {
    while (!judgement.file.starts_with(folder)) folder.pop_back();
  }
  return folder.rfind('/') + 1;
}

view::Table class_table(const Result& result) {
  const std::size_t folder_length = length_of_common_folder(result);
  view::Table table{
      "", {"file", "verdict", "fails on", "time", "memory", "beats"}, "llrrrr"};
  std::map<process::Verdict, int> verdicts;
  for (const Judgement& judgement : result.judgements) {
    ++verdicts[judgement.verdict];
    view::Row row{title_for(judgement, result).substr(folder_length),
                  name_of(judgement.verdict), failing_input(judgement)};
    if (const race::Lane* own = judgement.own_lane()) {
      row.insert(row.end(), {format_time(own->time), format_bytes(own->peak),
                             rank_text(judgement)});
    }
    table.rows.push_back(row);
  }
  std::vector<std::string> counts;
  counts.reserve(verdicts.size());
  for (const auto& [verdict, count] : verdicts)
    counts.push_back(fmt::format("{} {}", count, name_of(verdict)));
  table.title =
      count_of(result.judgements.size(), "solution") + ": " + in_words(counts);
  table.notes = {
      "Time and memory are on the input that `race` picks; beats counts our "
      "variants that were clearly slower there."};
  return table;
}

Json judgement_json(const Judgement& judgement) {
  Json after = Json::array();
  for (const Input& input : judgement.after) after.push_back(as_json(input));
  Json standings = Json::array();
  for (const Standing& standing : judgement.standings) {
    const race::Lane& lane = standing.lane;
    standings.push_back(
        {{"name", lane.name},
         {"is_solution", lane.is_guest},
         {"finished", lane.finished()},
         {"ties", standing.is(timing::Relation::kTie)},
         {"against", standing.ratio ? against_json(judgement.own_lane()->name,
                                                   *standing.ratio)
                                    : Json()},
         {"seconds", lane.time.count()},
         {"samples", lane.samples},
         {"peak_bytes", lane.peak}});
  }
  return {
      {"file", judgement.file},
      {"language", or_null(judgement.language)},
      {"class", or_null(judgement.class_name)},
      {"class_line", judgement.class_line},
      {"game",
       judgement.problem != nullptr ? Json(judgement.problem->name) : Json()},
      {"verdict", name_of(judgement.verdict)},
      {"detail", judgement.detail},
      {"cause", or_null(judgement.reason.cause)},
      {"line", judgement.line > 0 ? Json(judgement.line) : Json()},
      {"input", judgement.input ? as_json(*judgement.input) : Json::array()},
      {"after", after},
      {"inputs_tried", judgement.inputs_tried},
      {"exhaustive", judgement.exhaustive},
      {"sanitized", judgement.sanitized},
      {"notes", judgement.notes},
      {"standings", standings}};
}

}  // namespace

std::string as_text(const Result& result, bool colour) {
  std::string text;
  for (const Judgement& judgement : result.judgements) {
    text +=
        (text.empty() ? "" : "\n") + judgement_text(judgement, result, colour);
  }
  if (result.judgements.size() > 1) {
    text += "\n" + view::as_text(class_table(result), colour);
  } else if (!result.judgements.front().standings.empty()) {
    text += "\n" +
            view::as_text(standings_table(result.judgements.front()), colour);
  }
  if (!result.passed_over.empty()) {
    text += view::paragraph("Passed over, since they hold no solution: " +
                            in_words(result.passed_over) + ".");
  }
  if (!result.not_judged.empty()) {
    text += view::paragraph("Interrupted before judging " +
                            in_words(result.not_judged) + ".");
  }
  return text;
}

std::string as_csv(const Result& result) {
  view::Table table{"",
                    {"file", "class_line", "game", "verdict", "input",
                     "inputs_tried", "exhaustive", "detail", "notes", "seconds",
                     "peak_bytes", "sanitized", "language", "cause"},
                    ""};
  for (const Judgement& judgement : result.judgements) {
    view::Row row{judgement.file,
                  std::to_string(judgement.class_line),
                  judgement.problem != nullptr ? judgement.problem->name : "",
                  name_of(judgement.verdict),
                  judgement.input ? as_typed(*judgement.input) : "",
                  std::to_string(judgement.inputs_tried),
                  judgement.exhaustive ? "true" : "false",
                  replace_all(judgement.detail, "\n", "; "),
                  fmt::format("{}", fmt::join(judgement.notes, " "))};
    if (const race::Lane* own = judgement.own_lane()) {
      row.insert(row.end(), {fmt::format("{:.9f}", own->time.count()),
                             std::to_string(own->peak)});
    }
    row.resize(table.header.size() - 3);
    row.insert(row.end(), {judgement.sanitized ? "true" : "false",
                           judgement.language, judgement.reason.cause});
    table.rows.push_back(row);
  }
  for (const std::string& file : result.not_judged)
    table.rows.push_back(
        {file, "", "", "", "", "", "", "not judged: interrupted"});
  return view::as_csv(table);
}

Json as_json(const Result& result) {
  Json results = Json::array();
  for (const Judgement& judgement : result.judgements)
    results.push_back(judgement_json(judgement));
  return {{"isolated", result.isolated},
          {"results", results},
          {"passed_over", result.passed_over},
          {"partial", result.interrupted},
          {"not_judged", result.not_judged}};
}

}  // namespace memolab::judge
