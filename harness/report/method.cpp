#include "harness/report/method.hpp"

#include <fmt/format.h>

#include <set>

#include "harness/base/text.hpp"
#include "harness/bench/plan.hpp"
#include "harness/timing/stopwatch.hpp"

namespace memolab::report {
namespace {

std::string limits_text(const Run& run) {
  return fmt::format(
      "it passed a limit: {} of CPU time ({}), {} of memory or {} of stack; "
      "larger inputs are then not run",
      format_time(bench::kCutOff),
      run.has_only_folders()
          ? "with --full, its language's time limit if that is longer"
          : fmt::format(
                "{} for a memo or a table up to the summary's input, "
                "{} for a range of inputs, and {} beside other libraries",
                format_time(bench::kStandardCutOff),
                format_time(bench::kRowCutOff),
                format_time(bench::kShapeCutOff)),
      format_bytes(bench::kMostMemory),
      format_bytes(process::judge_limits().stack));
}

}  // namespace

view::Table method_table(const Run& run) {
  const process::Machine& machine = run.machine;
  view::Table table{
      "Method",
      {"what", "value"},
      "ll",
      {{"machine", fmt::format("{}, {}, {}, {}", machine.cpu,
                               count_of(machine.cores, "core"),
                               format_bytes(machine.memory), machine.system)},
       {"date", run.date},
       {"commit", run.commit.brief() + " " + run.commit.subject}}};
  if (!run.label.empty()) table.rows.push_back({"label", run.label});
  for (const auto& [tool, version] : run.toolchain) {
    table.rows.push_back({replace_all(tool, "_", " "), version});
  }
  std::set<std::size_t> rounds;
  for (const Measurement& measured : run.benchmarks) {
    if (measured.ok()) rounds.insert(measured.samples.size());
  }
  if (!rounds.empty()) {
    table.rows.push_back(
        {"repetitions", fmt::format("{} to {}, each a fresh process",
                                    *rounds.begin(), *rounds.rbegin())});
  }
  table.rows.push_back({"ratio",
                        "from the rounds that both took part in, so it can "
                        "differ from the ratio "
                        "of the two times; ± is its 95% interval"});
  table.rows.push_back(
      {"tie", fmt::format("the two times are within {:.0f}% of each other, "
                          "over the whole interval",
                          100 * timing::kClose)});
  table.rows.push_back(
      {"faster, slower",
       fmt::format("they differ by over {:.0f}%, and by over {:.1f}% at the "
                   "interval's nearer end",
                   100 * timing::kClose, 50 * timing::kClose)});
  table.rows.push_back(
      {"not settled", "the interval shows neither a tie nor a difference"});
  table.rows.push_back({"cut off", limits_text(run)});
  table.rows.push_back(
      {"what it can't show",
       "the interval covers the noise of this run on this machine; another "
       "machine, compiler or input may give another order"});
  table.rows.push_back({"time", "the median CPU time of one thread"});
  if (run.has_only_folders()) {
    table.rows.back().back() = "the median CPU time of one call; below " +
                               format_time(timing::kTooQuick) +
                               " it is mostly the clock's";
    table.rows.push_back({"size",
                          "the length of the longest list or text; without "
                          "one, the largest number"});
    table.rows.push_back({"calls", "of the busiest recursive function"});
    table.rows.push_back({"steps",
                          "turns of loops, calls and libraries' work; each "
                          "language counts them in its own way"});
    table.rows.push_back({"peak memory",
                          "the heap and the stack, which in Python is "
                          "estimated"});
  }
  table.rows.push_back(
      {"spread",
       "1.48 × the median absolute deviation, as a share of the median"});
  table.rows.push_back({"duration", format_time(run.duration)});
  table.rows.push_back({"command", run.command});
  table.notes = run.joined;
  table.notes.insert(table.notes.end(), run.warnings.begin(),
                     run.warnings.end());
  return table;
}

}  // namespace memolab::report
