#include <fmt/format.h>

#include "generated/web_report.hpp"
#include "harness/pages/page.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/report.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/tables.hpp"

namespace memolab::report {
namespace {

void add_findings(const Run& run, const Problem& problem, Json& blocks) {
  const std::vector<std::string> sentences = findings(run, problem);
  if (!sentences.empty())
    blocks.push_back({{"game", problem.name},
                      {"heading", problem.title},
                      {"items", sentences}});
}

Json for_each_problem(const Run& run,
                      void (*add)(const Run&, const Problem&, Json&),
                      const std::string& how_to_read = "") {
  Json blocks = Json::array();
  for (const Problem* problem : run.problems()) add(run, *problem, blocks);
  if (!blocks.empty() && !how_to_read.empty())
    blocks.insert(blocks.begin(), Json{{"text", how_to_read}});
  return blocks;
}

void add_growth_and_row(const Run& run, const Problem& problem, Json& blocks) {
  add_growth(run, problem, blocks);
  add_cost_by_total(run, problem, blocks);
}

Json method_blocks(const Run& run) {
  view::Table method = method_table(run);
  if (const measure::Commit own = measure::about(measure::this_build()).commit;
      own.id != run.commit.id) {
    method.notes.push_back(
        "The sources in this page are those of the program that wrote it, at "
        "commit " +
        own.brief() + ".");
  }
  return Json::array({Json{{"table", as_json(method)}}});
}

}  // namespace

std::string as_html(const Run& run, const history::History& history,
                    const std::vector<Json>& more_sections) {
  Json sections = Json::array();
  const auto add = [&](const char* id, const char* name, const Json& blocks) {
    if (blocks.empty()) return;
    sections.push_back(
        {{"id", id}, {"name", name}, {"title", name}, {"blocks", blocks}});
  };
  Json trends = Json::array();
  add_history(history, trends);
  add("findings", "Findings", for_each_problem(run, add_findings));
  add("ladder", "The ladder",
      for_each_problem(
          run, add_ladder,
          "Scales are logarithmic. A whisker spans the repetitions, and a "
          "striped bar was cut off. Peak heap leaves out the stack."));
  add("growth", "Growth",
      for_each_problem(run, add_growth_and_row,
                       "A cross marks the size at which a variant was cut off. "
                       "Click a name under a chart to hide its line."));
  add("maps", "Maps",
      for_each_problem(
          run, add_maps,
          "Each cell is set against the best of its row: the darker, "
          "the worse. A lookup is a call that reaches the memo, and "
          "its time includes building the key."));
  for (const Json& section : more_sections) sections.push_back(section);
  add("history", "History", trends);
  add("method", "Method", method_blocks(run));

  const std::string subtitle =
      fmt::format("{}{} on {}, {}. A variant's name opens its source.",
                  run.label.empty() ? "" : run.label + ": ",
                  count_of(run.benchmarks.size(), "benchmark"), run.machine.cpu,
                  run.date.substr(0, 10));
  return pages::html_of({"memolab benchmarks",
                         std::string(generated::web_report::kStyle),
                         generated::web_report::kModules,
                         {{"subtitle", subtitle},
                          {"variants", pages::variants_json()},
                          {"sections", sections}}});
}

}  // namespace memolab::report
