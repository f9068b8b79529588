#include "harness/tracking/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/filter.hpp"

namespace memolab::tracking {
namespace {

Entry stored_entry(const bench::Measurement& measured) {
  const bench::Workload& workload = measured.workload;
  Entry entry{measured.name(),
              fmt::format("{} {} {}", measured.solver(), workload.input.size,
                          workload.stands_apart()),
              workload};
  if (measured.ok()) {
    entry.samples = measured.samples;
    if (measured.counts) entry.counts = by_name(*measured.counts);
  } else {
    entry.failure =
        measured.detail.empty() ? "no time was recorded" : measured.detail;
  }
  return entry;
}

// A build measures one input a solver, so that is the one to take from a run.
std::vector<Entry> one_a_solver(const Side& run, const Side& build) {
  std::vector<Entry> entries;
  for (const bench::Measurement& measured : run.measured) {
    if (!measured.experiment.empty() || measured.workload.stands_apart())
      continue;
    Entry entry = stored_entry(measured);
    entry.name = entry.key = measured.solver();
    const auto earlier =
        std::find_if(entries.begin(), entries.end(),
                     [&](auto& one) { return one.key == entry.key; });
    if (earlier == entries.end()) {
      entries.push_back(entry);
    } else if (std::any_of(build.tracked.begin(), build.tracked.end(),
                           [&](auto& tracked) {
                             return tracked.solver == entry.key &&
                                    tracked.input == entry.workload.input;
                           })) {
      *earlier = entry;
    }
  }
  return entries;
}

std::vector<Entry> entries_of(const Side& side, const Side& other) {
  if (!side.build && other.build) return one_a_solver(side, other);
  std::vector<Entry> entries;
  for (const bench::Measurement& measured : side.measured)
    entries.push_back(stored_entry(measured));
  for (const measure::Tracked& tracked : side.tracked) {
    entries.push_back(
        {tracked.solver,
         tracked.solver,
         {&tracked.problem(), tracked.input},
         tracked.watched,
         Task{tracked.solver, tracked.input, side.build.value()}});
  }
  return entries;
}

}  // namespace

std::vector<Match> match_entries(const Side& base, const Side& head,
                                 const std::string& filter) {
  std::vector<Match> matches;
  for (const Entry& entry : entries_of(head, base))
    matches.push_back({std::nullopt, entry});
  for (const Entry& entry : entries_of(base, head)) {
    const auto match =
        std::find_if(matches.begin(), matches.end(), [&](const Match& one) {
          return !one.base && one.either().key == entry.key;
        });
    (match == matches.end() ? matches.emplace_back() : *match).base = entry;
  }
  const Filter wanted(filter);
  const std::string example =
      matches.empty()
          ? ""
          : "a part of a name such as " + matches.back().either().name;
  std::erase_if(matches, [&](const Match& match) {
    if (!filter.empty()) return !wanted.matches(match.either().name);
    return match.base && match.head &&
           !(match.base->watched && match.head->watched);
  });
  if (matches.empty() && !filter.empty())
    throw BadInput("the filter '" + filter + "' matches no benchmark", example);
  return matches;
}

}  // namespace memolab::tracking
