#include <fmt/format.h>

#include "generated/web_report.hpp"
#include "harness/pages/page.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/report/advice.hpp"
#include "harness/report/findings.hpp"
#include "harness/report/method.hpp"
#include "harness/report/report.hpp"
#include "harness/report/sections.hpp"
#include "harness/report/summary.hpp"
#include "harness/view/table.hpp"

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

Json summary_blocks(const Run& run) {
  Words items = advice_in_brief(run);
  items.push_back("How far to trust it: " + trust_text(run));
  Json blocks = Json::array({Json{{"items", items}}});
  if (const view::Table table = summary_table(run); !table.rows.empty())
    blocks.insert(blocks.begin(), Json{{"table", table_json(table)}});
  return blocks;
}

Json method_blocks(const Run& run) {
  view::Table method = method_table(run);
  if (const measure::Commit own = measure::about(measure::this_build()).commit;
      own.id != run.commit.id && !run.has_only_folders()) {
    method.notes.push_back(
        "The sources in this page are those of the program that wrote it, at "
        "commit " +
        own.brief() + ".");
  }
  return Json::array({Json{{"table", table_json(method)}}});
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
  // The history and the sources are those of the compiled variants.
  const bool has_compiled = !run.has_only_folders();
  if (has_compiled) add_history(history, trends);
  add("summary", "Summary", summary_blocks(run));
  add("findings", "Findings", for_each_problem(run, add_findings));
  add("steps", "The steps",
      for_each_problem(
          run, add_steps,
          std::string("Scales are logarithmic. A whisker spans the "
                      "repetitions. A striped bar was cut off, and so runs "
                      "off the scale.") +
              (has_compiled ? " Peak heap leaves out the stack." : "")));
  add("growth", "Growth",
      for_each_problem(
          run, add_growth_and_row,
          fmt::format(
              "The class of a time comes from counted {}; that of memory from "
              "its peak and the "
              "depth of the calls. The dashed line is a judge's usual limit of "
              "{}. A benchmark "
              "runs on past it, so that a near miss is still timed, and is cut "
              "off at a later limit that depends on its input. A cross marks "
              "that size. Press a name under a chart to hide its line; in a "
              "chart, the arrow keys read out the values.",
              has_compiled ? "calls and stores, where a variant marks them"
                           : "steps",
              format_time(process::judge_limits().cpu))));
  Json maps = for_each_problem(
      run, add_maps,
      "Each cell is set against the best of its column: the stronger the "
      "orange, the worse. A lookup is a call that reaches the memo, and its "
      "time includes building the key.");
  if (!maps.empty())
    maps.insert(maps.begin(), Json{{"table", table_json(maps_explained())}});
  if (const view::Table advice = advice_table(run); !advice.rows.empty())
    maps.insert(maps.begin(), Json{{"table", table_json(advice)}});
  add("maps", "Maps", maps);
  for (const Json& section : more_sections) sections.push_back(section);
  add("history", "History", trends);
  add("method", "Method", method_blocks(run));

  const std::string subtitle = fmt::format(
      "{}{} on {}, {}.{}", run.label.empty() ? "" : run.label + ": ",
      count_of(run.benchmarks.size(), "benchmark"), run.machine.cpu,
      run.date.substr(0, 10),
      has_compiled ? " A variant's name opens its source." : "");
  Json problems = Json::array();
  for (const Problem* problem : run.problems())
    problems.push_back({{"name", problem->name}, {"title", problem->title}});
  return pages::html_of(
      {"memolab benchmarks",
       std::string(generated::web_report::kStyle),
       generated::web_report::kScript,
       {{"subtitle", subtitle},
        {"problems", problems},
        {"variants", has_compiled ? pages::variants_json() : Json::array()},
        {"sections", sections}}});
}

}  // namespace memolab::report
