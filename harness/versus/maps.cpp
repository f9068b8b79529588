#include "harness/versus/maps.hpp"

#include <fmt/format.h>

#include "harness/languages/cpp/mask.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/calls.hpp"
#include "harness/versus/contest.hpp"

namespace memolab::versus {
namespace {

const Solution& only_solution(const own::Task& task) {
  task.problem();
  if (task.entries.size() != 1)
    throw BadInput("--maps takes one solution, but got " +
                       std::to_string(task.entries.size()),
                   "one file, and --method if it has several");
  const Solution& solution = *task.entries[0].solution;
  if (!contains(languages::mask_non_code(solution.source.text),
                "unordered_map"))
    throw BadInput(
        task.entries[0].name + " has no std::unordered_map to replace",
        "a C++ file whose memo is one");
  return solution;
}

// A stray read may well leave the answer right, so only a sanitizer tells.
OnMap examined(const Solution& solution, const catalog::Map& map,
               const Input& input, const process::Limits& limits) {
  OnMap result{&map};
  for (const solutions::Profile& profile :
       solutions::count(solution, {{input}, limits}).values) {
    result.counts = profile.counts;
    result.counts->allocations = profile.allocations.value_or(0);
  }
  if (!solution.has_sanitized_build) return result;
  process::Limits slower = with_allowance(limits);
  slower.cpu *= 4;
  const solutions::Answers checked =
      solutions::ask(solution, {{input}, slower}, {BuildKind::kSanitized});
  result.is_checked = !checked.values.empty();
  if (checked.finding) {
    result.fault = checked.finding->failure.cause;
    result.line = checked.finding->line;
  }
  return result;
}

std::optional<std::size_t> best_of(const MapRace& result) {
  const std::vector<race::Lane>& lanes = result.race.lanes;
  std::optional<std::size_t> best;
  for (std::size_t i = 1; i < lanes.size(); ++i) {
    const bool gains =
        lanes[i].verdict == process::Verdict::kAC &&
        (!lanes[0].finished() || relation_of(ratio_of(lanes[0], lanes[i])) ==
                                     timing::Relation::kFaster);
    if (gains && result.maps[i].is_checked && result.maps[i].fault.empty() &&
        (!best || lanes[i].time < lanes[*best].time))
      best = i;
  }
  return best;
}

}  // namespace

MapRace race_on_maps(const own::Task& task, const Inputs& given,
                     const languages::Settings& settings,
                     const Progress& progress) {
  const Solution& plain = only_solution(task);
  const Problem& problem = plain.problem;
  const process::Limits limits = settings.limits_for(plain);
  const Input input = input_to_time(problem, given, 1);
  const std::vector<catalog::Map>& maps = catalog::maps();
  std::vector<std::shared_ptr<Solution>> built(maps.size());
  std::vector<OnMap> found(maps.size());
  Words why_not(maps.size());
  parallel_for(maps.size(), [&](std::size_t i) {
    progress(0.8 * static_cast<double>(i) / static_cast<double>(maps.size()),
             "building it on " + maps[i].name);
    try {
      built[i] = plain.on_map(maps[i]);
    } catch (const CannotWork& error) {
      why_not[i] = error.what();
    }
    if (built[i]) found[i] = examined(*built[i], maps[i], input, limits);
  });
  if (!built[0])
    throw BadInput("it can't be built with another map: " +
                   (why_not[0].empty() ? "it is not C++" : why_not[0]));
  MapRace result{.inferred = task.inferred,
                 .source = plain.source,
                 .isolated = task.isolated};
  std::vector<race::Lane> lanes;
  for (std::size_t i = 0; i < maps.size(); ++i) {
    if (!built[i]) {
      result.left_out.emplace_back(maps[i].name, why_not[i]);
      continue;
    }
    race::Lane& lane =
        lanes.emplace_back(race::Lane{maps[i].name, built[i], true});
    // Its time would be that of a broken program.
    if (!result.maps.emplace_back(found[i]).fault.empty())
      lane.verdict = process::Verdict::kRE;
  }
  for (const catalog::MissingMap& map : catalog::missing_maps())
    result.left_out.emplace_back(map.name,
                                 "memolab was built without " + map.package);
  progress(0.8, "timing them in turns");
  result.race = race_of(lanes, problem, input, limits);
  const std::optional<Value>& usual = result.race.lanes[0].answer;
  for (std::size_t i = 1; usual && i < lanes.size(); ++i) {
    race::Lane& lane = result.race.lanes[i];
    if (!lane.answer || problem.agree(*lane.answer, *usual, Freedom::kOrder))
      continue;
    lane.verdict = process::Verdict::kWA;
    lane.detail = result.maps[i].fault =
        "its answer is not the one on " + maps[0].name;
  }
  result.best = best_of(result);
  return result;
}

}  // namespace memolab::versus
