#include "harness/tracking/counts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <cmath>

#include "harness/base/text.hpp"
#include "harness/solutions/calls.hpp"
#include "harness/stored/stored.hpp"

namespace memolab::tracking {
namespace {

constexpr const char* kNoSettings =
    "--command-line-only=yes";  // No .valgrindrc.

std::optional<std::uint64_t> instructions_of(const Task& task) {
  static const RE2 kTotal(R"(Collected : (\d+))");
  if (!process::find_program("valgrind")) return std::nullopt;
  const TempFolder folder;
  const auto solution =
      task.solution({"valgrind", kNoSettings, "--tool=callgrind",
                     "--toggle-collect=memolab_measured"});
  process::Command command{.words = {}, .input = request_line(task.input)};
  command.folder = folder.path();
  command.limits = process::judge_limits(Seconds(300), 4 * kGiB);
  // Or the first call of each library function would count its look-up.
  command.environment = {"LD_BIND_NOW=1"};
  const process::Outcome outcome =
      solution->run(command, BuildKind::kOptimised);
  std::uint64_t total = 0;
  RE2::PartialMatch(outcome.err, kTotal, &total);
  return outcome.succeeded() && total > 0 ? std::optional(total) : std::nullopt;
}

}  // namespace

CountsByName by_name(const measure::Counts& counts) {
  return stored::as_json(counts);
}

measure::Replies<CountsByName> take_counts(const Task& task,
                                           bool with_instructions) {
  const auto replies = solutions::count(*task.solution(), task.questions());
  if (replies.failure) return {{}, replies.failure, replies.outcome};
  CountsByName counts = by_name(replies.values.front().counts);
  if (const auto instructions =
          with_instructions ? instructions_of(task) : std::nullopt) {
    counts["instructions"] = *instructions;
  }
  return {{counts}, std::nullopt, replies.outcome};
}

std::string valgrind_version() {
  if (!process::find_program("valgrind")) return "";
  const process::Outcome outcome =
      process::run({.words = {"valgrind", kNoSettings, "--version"},
                    .ignores_settings = true});
  return replace_all(trim(outcome.out), "valgrind-", "");
}

std::vector<CountChange> count_changes(const CountsByName& before,
                                       const CountsByName& after) {
  std::vector<CountChange> moved;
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

std::string describe(const std::vector<CountChange>& moved) {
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

Json as_json(const std::vector<CountChange>& moved) {
  Json json = Json::array();
  for (const auto& [count, before, after] : moved) {
    json.push_back({{"count", count}, {"before", before}, {"after", after}});
  }
  return json;
}

}  // namespace memolab::tracking
