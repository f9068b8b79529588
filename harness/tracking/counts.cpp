#include "harness/tracking/counts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "harness/base/error.hpp"
#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"

namespace memolab::tracking {
namespace {

std::optional<std::uint64_t> instructions_of(const measure::Task& task) {
  static const Regex kTotal(R"(Collected : (\d+))");
  if (!process::find_program("valgrind")) return std::nullopt;
  const TempFolder folder;
  process::Command command = measure::worker_command("answer", task);
  command.words.insert(
      command.words.begin(),
      {"valgrind", "--tool=callgrind", "--toggle-collect=memolab_measured"});
  command.folder = folder.path();
  command.limits = process::judge_limits(Seconds(300), 4 * kGiB);
  // Or the first call of each library function would count its look-up.
  command.environment = {"LD_BIND_NOW=1"};
  const process::Outcome outcome = process::run(command);
  const auto total = kTotal.find(outcome.err);
  if (!outcome.succeeded() || !total || total->at(1) == "0")
    return std::nullopt;
  return std::stoull(total->at(1));
}

}  // namespace

measure::Task task_for(const measure::Build& build,
                       const measure::Tracked& tracked) {
  return {.solver = tracked.solver,
          .inputs = {tracked.input},
          .limits = process::judge_limits(Seconds(10), kGiB),
          .one_thread = true,
          .build = build};
}

Tally tally_of(const measure::Counts& counts) {
  return {{"calls", counts.calls},
          {"memo_hits", counts.memo_hits},
          {"states", counts.states},
          {"allocations", counts.allocations},
          {"peak_bytes", counts.peak_bytes}};
}

Tally take_tally(const measure::Task& task, bool with_instructions) {
  const auto replies = measure::count(task);
  if (replies.failure)
    throw CannotWork(task.solver + " failed: " + replies.failure->cause);
  Tally tally = tally_of(replies.values.front().counts);
  if (const auto instructions =
          with_instructions ? instructions_of(task) : std::nullopt) {
    tally["instructions"] = *instructions;
  }
  return tally;
}

std::string valgrind_version() {
  if (!process::find_program("valgrind")) return "";
  return replace_all(trim(process::run({{"valgrind", "--version"}}).out),
                     "valgrind-", "");
}

std::vector<Movement> movements(const Tally& before, const Tally& after) {
  std::vector<Movement> moved;
  for (const auto& [count, old] : before) {
    if (!after.contains(count)) continue;
    const std::uint64_t now = after.at(count);
    // Hash seeds and the C library's choice of routines shift a few.
    const std::uint64_t noise = count == "instructions" ? old / 100 : 0;
    if (std::max(old, now) - std::min(old, now) > noise)
      moved.push_back({count, old, now});
  }
  return moved;
}

std::string describe(const std::vector<Movement>& moved) {
  std::vector<std::string> parts;
  for (const auto& [count, before, after] : moved) {
    parts.push_back(fmt::format("{} {} → {}", replace_all(count, "_", " "),
                                format_count(before), format_count(after)));
    if (before == 0) continue;
    const double change =
        static_cast<double>(after) / static_cast<double>(before) - 1;
    parts.back() +=
        fmt::format(" ({}{})", change > 0 ? "+" : "", format_percent(change));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

Json as_json(const std::vector<Movement>& moved) {
  Json json = Json::array();
  for (const auto& [count, before, after] : moved) {
    json.push_back({{"count", count}, {"before", before}, {"after", after}});
  }
  return json;
}

}  // namespace memolab::tracking
