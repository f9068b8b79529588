#include "harness/report/report.hpp"

#include "harness/report/advice.hpp"
#include "harness/report/flat.hpp"
#include "harness/report/growth.hpp"
#include "harness/report/libraries.hpp"
#include "harness/report/method.hpp"
#include "harness/report/summary.hpp"
#include "harness/report/tables.hpp"
#include "harness/report/wording.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::report {
namespace {

std::vector<view::Table> main_tables(const Run& run) {
  std::vector<view::Table> tables;
  for (const Problem* problem : run.problems()) {
    tables.push_back(steps_table(step_results(run, *problem)));
    tables.push_back(steps_table(sweep(run, *problem)));
    for (const view::Table& table : library_tables(run, *problem))
      tables.push_back(table);
    for (const Slice& grid : map_grids(run, *problem)) {
      tables.push_back(maps_table(grid));
      tables.push_back(experiments_table(run, grid));
    }
  }
  tables.push_back(advice_table(run));
  // What the tables above leave out must not go unseen.
  view::Table rest{"Other benchmarks", {"name", "time", "detail"}, "lrl"};
  std::erase_if(tables,
                [](const view::Table& table) { return table.rows.empty(); });
  for (const Measurement& measured : run.benchmarks) {
    if (tables.empty() || measured.status == bench::Status::kError) {
      rest.rows.push_back(
          {measured.name(), time_cell(measured), measured.detail});
    }
  }
  if (!rest.rows.empty()) tables.push_back(rest);
  return tables;
}

}  // namespace

std::string in_brief(const Run& run) {
  std::string text;
  for (const Words& sentences : {summary_in_brief(run), advice_in_brief(run)}) {
    for (const std::string& sentence : sentences)
      text += view::paragraph(sentence) + "\n";
  }
  for (const Measurement& measured : run.benchmarks) {
    if (measured.status == bench::Status::kError)
      text += view::paragraph(measured.name() + " failed: " + measured.detail +
                              ".");
  }
  return text + view::paragraph(trust_text(run));
}

std::string as_text(const Run& run, bool colour) {
  std::string text;
  for (const view::Table& table : main_tables(run)) {
    text += (text.empty() ? "" : "\n") + view::as_text(table, colour);
  }
  return text;
}

std::string as_markdown(const Run& run) {
  std::vector<view::Table> tables = main_tables(run);
  for (const Problem* problem : run.problems()) {
    for (const Slice& grid : map_grids(run, *problem))
      tables.push_back(lookup_table(grid));
    tables.push_back(growth_table(run, *problem));
    tables.push_back(sizes_table(growth_series(run, *problem)));
  }
  tables.push_back(method_table(run));
  tables.insert(tables.begin(), summary_table(run));
  tables.front().notes = advice_in_brief(run);
  tables.front().notes.push_back(trust_text(run));
  std::string text = "## memolab benchmarks\n";
  for (const view::Table& table : tables) {
    if (!table.rows.empty()) text += "\n" + view::as_markdown(table);
  }
  return text;
}

Json as_json(const Run& run) {
  return {{"advice", as_json(advice_in(run))},
          {"growth", growth_json(run)},
          {"trust", trust_text(run)}};
}

std::string as_csv(const Run& run) { return view::as_csv(flat_table(run)); }

}  // namespace memolab::report
