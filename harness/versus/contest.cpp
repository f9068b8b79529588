#include "harness/versus/contest.hpp"

#include <algorithm>

#include "harness/catalog/inputs.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/versus/guests.hpp"

namespace memolab::versus {
namespace {

// The least of a few runs: noise only ever adds.
std::vector<timing::Point> curve_on(const Solution& solution,
                                    const Inputs& inputs, Bytes memory) {
  constexpr int kRuns = 3;
  std::vector<timing::Point> points;
  Inputs asked = inputs;
  for (int run = 0; run < kRuns && !asked.empty(); ++run) {
    const auto answers =
        solutions::ask(
            solution,
            {asked, process::judge_limits(Seconds(0.5), memory), Seconds(0.25)})
            .values;
    asked.resize(answers.size());
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (i == points.size())
        points.push_back(
            {static_cast<double>(inputs[i].size), answers[i].time.count()});
      points[i].cost = std::min(points[i].cost, answers[i].time.count());
    }
  }
  // The first call of a runtime pays for its start.
  if (!points.empty()) points.erase(points.begin());
  return points;
}

}  // namespace

bool Contest::answers_differ() const {
  const Value* first = nullptr;
  for (const race::Lane& lane : race.lanes) {
    if (!lane.answer) continue;
    if (first == nullptr) first = &*lane.answer;
    if (!race.problem->agree(*first, *lane.answer, agreement.freedom))
      return true;
  }
  return false;
}

bool Contest::has_fault() const {
  // A generated input may have several answers, or one that the statement rules
  // out.
  const auto& inference = race.problem->inferred;
  const bool may_differ = inference && (inference->has_several_answers ||
                                        !inference->promised.empty());
  return (agreement.difference && agreement.difference->doubt.empty()) ||
         race.has_wrong_answer() || (answers_differ() && !may_differ);
}

Input input_to_time(const Problem& problem, const Inputs& given,
                    std::size_t shape) {
  if (!given.empty()) return *std::max_element(given.begin(), given.end());
  if (!problem.inferred) return race_input(problem);
  const Inference& inference = *problem.inferred;
  if (const auto largest =
          inference.largest.empty() ? std::nullopt : inference.largest[shape]())
    return *largest;
  return std::max_element(
             inference.examples.begin(), inference.examples.end(),
             [](auto& one, auto& other) { return one.input < other.input; })
      ->input;
}

process::Limits shared_limits(const own::Task& task,
                              const languages::Settings& settings) {
  process::Limits most{.cpu = {}};
  for (const own::Entry& entry : task.entries) {
    if (entry.solution && settings.limits_for(*entry.solution).cpu > most.cpu)
      most = settings.limits_for(*entry.solution);
  }
  return most;
}

race::Race race_of(const std::vector<race::Lane>& lanes, const Problem& problem,
                   const Input& input, const process::Limits& limits) {
  return race::race(problem, lanes, input, limits,
                    {.rounds = {.longest = limits.cpu, .budget = Seconds(4)}});
}

std::vector<Overtaking> overtakings_in(const std::vector<Curve>& curves) {
  constexpr double kClearly =
      1.3;  // Single times are not to be trusted further.
  constexpr double kLeastTime = 2e-6;  // Below it they are mostly the clock.
  std::vector<Overtaking> found;
  for (std::size_t ahead = 0; ahead < curves.size(); ++ahead) {
    for (std::size_t behind = 0; behind < curves.size(); ++behind) {
      const auto &own = curves[ahead].seconds, &other = curves[behind].seconds;
      Overtaking overtaking{ahead, behind};
      int sizes_behind = 0;
      for (std::size_t i = 0; i < std::min(own.size(), other.size()); ++i) {
        if (own[i].cost > kClearly * other[i].cost &&
            own[i].cost > kLeastTime) {
          overtaking.before = own[i].size;
          overtaking.size = 0;
          ++sizes_behind;
        } else if (other[i].cost > kClearly * own[i].cost &&
                   overtaking.size == 0) {
          overtaking.size = own[i].size;
        }
      }
      if (sizes_behind > 2 && overtaking.size > 0) found.push_back(overtaking);
    }
  }
  return found;
}

Contest contest(const own::Task& task, const Inputs& given,
                const StressOptions& options, const Progress& progress) {
  const Problem& problem = task.problem();
  const process::Limits limits = shared_limits(task, options.settings);
  Contest result{.inferred = task.inferred,
                 .curves = std::vector<Curve>(task.entries.size()),
                 .isolated = task.isolated};
  progress(0.1, "comparing their answers");
  result.agreement = stress(task, {}, options, no_progress);
  progress(0.3, "counting their steps");
  std::vector<std::vector<std::size_t>> costliest(task.entries.size());
  parallel_for(task.entries.size(), [&](std::size_t i) {
    const auto& solution = task.entries[i].solution;
    if (!solution) return;
    const cause::Evidence evidence =
        cause::gather(*solution, cause::try_to_add_probes(*solution), limits);
    result.curves[i].growth = evidence.growth;
    costliest[i] = evidence.costliest_shapes;
  });
  // All are timed on the kind of input that is hardest for the one that grows
  // fastest.
  std::optional<std::size_t> steepest;
  const auto steepness = [&](std::size_t i) {
    const timing::Class growth = result.curves[i].growth.time;
    return growth == timing::Class::kUnknown ? timing::Class::kConstant
                                             : growth;
  };
  for (std::size_t i = 0; i < costliest.size(); ++i) {
    if (!costliest[i].empty() &&
        (!steepest || steepness(i) > steepness(*steepest)))
      steepest = i;
  }
  const std::size_t shape = steepest ? costliest[*steepest][0] : 0;
  progress(0.5, "timing them in turns");
  result.race = race_of(lanes_of(task.entries), problem,
                        input_to_time(problem, given, shape), limits);
  if (!steepest) return result;
  progress(0.8, "timing them on growing inputs");
  const Inputs inputs =
      cause::Series(*task.entries[*steepest].solution, limits).inputs_of(shape);
  for (std::size_t i = 0; i < task.entries.size(); ++i) {
    if (task.entries[i].solution)
      result.curves[i].seconds =
          curve_on(*task.entries[i].solution, inputs, limits.memory);
  }
  result.overtakings = overtakings_in(result.curves);
  return result;
}

}  // namespace memolab::versus
