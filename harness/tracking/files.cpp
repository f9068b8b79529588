#include "harness/tracking/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <deque>

#include "harness/base/statistics.hpp"
#include "harness/languages/languages.hpp"
#include "harness/timing/stopwatch.hpp"
#include "harness/tracking/sampling.hpp"
#include "harness/versus/contest.hpp"

namespace memolab::tracking {
namespace {

// Empty unless the side is a file at a revision.
std::string path_at_revision(const std::string& side) {
  const std::size_t colon = side.find(':');
  return colon == std::string::npos || fs::exists(side)
             ? ""
             : side.substr(colon + 1);
}

// A path at a revision starts from the current folder, as any other does.
std::string file_for(const std::string& side, const fs::path& folder) {
  const fs::path path = path_at_revision(side);
  if (path.empty()) return side;
  if (!process::find_program("git")) throw BadInput("git is not installed");
  const std::string revision = side.substr(0, side.find(':'));
  process::Outcome shown;
  for (const char* start : {":./", ":"}) {
    shown = process::run({{"git", "show", "--end-of-options",
                           revision + start + path.string()}});
    if (shown.succeeded()) break;
  }
  if (!shown.succeeded())
    throw BadInput("can't read " + side + ". git says: " + trim(shown.err));
  write_scratch(folder / path.filename(), shown.out);
  return folder / path.filename();
}

Change failed_change(const std::string& name, bool in_base, bool in_head,
                     const std::string& cause) {
  return {
      .name = name,
      .workload = "its inputs",
      .status = ChangeStatus::kFailed,
      .detail =
          (in_base ? in_head ? "in both: " : "in base: " : "in head: ") + cause,
      .broke = !in_base};
}

Change changed_answer(const Problem& problem,
                      const versus::Difference& difference) {
  Words said;
  for (const versus::Opinion& opinion : difference.opinions)
    said.push_back(in_words(opinion.who) + " " + opinion.said);
  return {.name = "answers",
          .workload = with_names(problem, difference.input),
          .status = ChangeStatus::kFailed,
          .detail = in_words(said, "but"),
          .broke = true};
}

std::vector<Change> timed_changes(const own::Task& task, const Inputs& inputs,
                                  const Options& options,
                                  const process::Limits& limits,
                                  const Progress& progress) {
  const Problem& problem = task.problem();
  const Rule rule{inputs.size(), options.threshold};
  std::deque<timing::Stopwatch> watches;
  std::vector<timing::Contest> contests;
  const auto contender = [&](std::size_t side, const Input& input) {
    timing::Stopwatch& watch = watches.emplace_back(
        timing::Stopwatch{.solution = task.entries[side].solution,
                          .questions = {{input}, limits},
                          .warms_up = false});
    return timing::Contender{[&watch] { return watch.time(); }};
  };
  for (const Input& input : inputs) {
    timing::Contender base = contender(0, input);
    contests.push_back(rule.contest(std::move(base), contender(1, input)));
  }
  timing::take_turns(contests, timing::within(options.budget, progress));
  std::vector<Change> changes;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::string name =
        inputs.size() > 1 ? fmt::format("input {}", i + 1) : problem.method;
    const auto &base = watches[2 * i].failure,
               &head = watches[2 * i + 1].failure;
    Change& change = changes.emplace_back(Change{.name = name, .workload = ""});
    if (base || head) {
      change = failed_change(name, base.has_value(), head.has_value(),
                             (base ? base : head)->cause);
    } else {
      change.base = contests[i].contenders[0].samples;
      change.head = contests[i].contenders[1].samples;
      const auto [ratio, status] = rule.decide(change.base, change.head);
      change.ratio = ratio;
      change.status = status;
      if (status == ChangeStatus::kSlower || status == ChangeStatus::kFaster)
        change.detail = fmt::format("from {} to {}",
                                    format_time(Seconds(median(change.base))),
                                    format_time(Seconds(median(change.head))));
    }
    change.workload = with_names(problem, inputs[i]);
  }
  return changes;
}

}  // namespace

bool names_a_solution(const std::string& side) {
  return languages::language_by_ending(ending_of(side)) != nullptr &&
         !fs::is_directory(side) && (fs::exists(side) || contains(side, ":"));
}

Comparison compare_files(Options options, own::Request request,
                         const Progress& progress,
                         const languages::Warn& warn) {
  if (options.head.empty()) options.head = path_at_revision(options.base);
  if (options.head.empty())
    throw BadInput(
        options.base + " needs another file to be compared with",
        "memolab compare " + for_shell({"HEAD:" + options.base, options.base}));
  const TempFolder copies;
  request.files = {file_for(options.base, copies / "base"),
                   file_for(options.head, copies / "head")};
  // One file on both sides would be read as one solution.
  if (fs::exists(request.files[0]) && fs::exists(request.files[1]) &&
      fs::equivalent(request.files[0], request.files[1]))
    throw BadInput("both sides are the same file");
  request.command =
      "memolab compare " + for_shell({options.base, options.head});
  progress(0, "compiling");
  own::Task task = load(request, warn);
  if (task.entries.size() != 2)
    throw BadInput("each side must hold one solution",
                   request.command + " --method NAME");
  task.entries[0].name = options.base;
  task.entries[1].name = options.head;
  const auto start = std::chrono::steady_clock::now();
  Comparison comparison{options.base, options.head, options.threshold, true};
  if (const auto& base = task.entries[0].rejected,
      &head = task.entries[1].rejected;
      base || head) {
    comparison.changes = {failed_change("build", base.has_value(),
                                        head.has_value(),
                                        (base ? base : head)->what())};
    return comparison;
  }
  const Problem& problem = task.problem();
  Inputs inputs = inputs_for(problem, request);
  const versus::Stress agreement = versus::stress(
      task, inputs, {.settings = request.settings, .effort = 1}, progress);
  if (inputs.empty()) inputs = {versus::input_to_time(problem, {}, 1)};
  comparison.changes =
      timed_changes(task, inputs, options,
                    versus::shared_limits(task, request.settings), progress);
  if (agreement.has_fault()) {
    comparison.changes.push_back(
        changed_answer(problem, *agreement.difference));
  } else {
    comparison.notes.push_back(
        agreement.difference
            ? "Their answers may differ: `memolab check` says more."
            : fmt::format("Their answers agree on {}.",
                          count_of(agreement.inputs, "input")));
  }
  for (const std::string& note :
       problem.inferred ? inferred::notes_on(*problem.inferred) : Words{})
    comparison.notes.push_back(note);
  if (std::any_of(comparison.changes.begin(), comparison.changes.end(),
                  [](const Change& change) {
                    return change.ratio &&
                           Seconds(median(change.base)) < timing::kTooQuick;
                  }))
    comparison.notes.emplace_back(
        "A time of a few µs is mostly the clock. Give a larger input.");
  comparison.duration = std::chrono::steady_clock::now() - start;
  return comparison;
}

}  // namespace memolab::tracking
