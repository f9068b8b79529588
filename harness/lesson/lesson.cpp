#include "harness/lesson/lesson.hpp"

#include <fmt/format.h>

#include "generated/web_lesson.hpp"
#include "harness/base/error.hpp"
#include "harness/input/standard_inputs.hpp"
#include "harness/lesson/exhibits.hpp"
#include "harness/measure/workers.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/process/machine.hpp"
#include "harness/race/race.hpp"

namespace memolab::lesson {
namespace {

using process::Verdict;

Json result_json(const race::Race& race, const race::Lane& lane) {
  std::string remark = lane.detail;
  if (lane.verdict == Verdict::kAC && remark.empty()) {
    const process::Limits limits = process::judge_limits(Seconds(20), kGiB);
    remark = "not counted";
    for (const auto& [won, counts] :
         measure::count({lane.solver.id(), {race.input}, limits}).values) {
      remark = counts.calls > 0
                   ? count_of(counts.calls, "call") + ", " +
                         count_of(counts.memo_hits, "memo hit")
                   : count_of(counts.states, "position") + " worked out";
    }
  }
  return {{"input", describe(race.game, race.input)},
          {"verdict", name_of(lane.verdict.value())},
          {"time", time_text(lane)},
          {"memory", format_bytes(lane.peak)},
          {"remark", remark}};
}

// Until something passes the class guesses the verdict; after that, the gain.
Json question_json(const race::Race& race, std::size_t step) {
  const race::Lane& lane = race.lanes[step];
  const race::Lane* before = step > 0 ? &race.lanes[step - 1] : nullptr;
  const std::string input = describe(race.game, race.input);
  if (before == nullptr || before->verdict != Verdict::kAC) {
    const std::vector<Verdict> verdicts{Verdict::kAC, Verdict::kTLE,
                                        Verdict::kMLE, Verdict::kRE};
    return {
        {"text",
         fmt::format(
             "What verdict does it get on {}?\nThe limits are {} and {}.",
             input, format_time(race.limits.cpu),
             format_bytes(race.limits.memory))},
        {"choices", {"Accepted", "Time limit", "Memory limit", "Crash"}},
        {"answer", std::find(verdicts.begin(), verdicts.end(), lane.verdict) -
                       verdicts.begin()}};
  }
  const std::string text =
      fmt::format("The step before took {} on {}.\nAnd this one?",
                  format_time(before->time), input);
  const bool passed = lane.verdict == Verdict::kAC;
  const double gain = !passed ? 0
                      : race::is_tie(before->samples, lane.samples)
                          ? 1
                          : before->time / lane.time;
  return {{"text", text},
          {"choices",
           {"Slower", "About the same", "1.3× to 20× faster", "Faster still"}},
          {"answer", (gain > 1 / 1.3) + (gain > 1.3) + (gain > 20)}};
}

Json ladder_chart(const race::Race& race) {
  std::vector<pages::Bar> bars;
  for (const race::Lane& lane : race.lanes) {
    const std::string& name = lane.solver.variant->name;
    const bool passed = lane.verdict == Verdict::kAC;
    bars.push_back(
        {name, pages::colour_of(race.game, name),
         passed ? std::optional(lane.time.count()) : std::nullopt,
         passed ? format_time(lane.time) : name_of(lane.verdict.value())});
  }
  return bar_chart(describe(race.game, race.input), pages::Quantity::kTime,
                   bars);
}

Json game_json(Game game, const Progress& progress) {
  const auto run_race = [&](Input input, double from, double to) {
    race::Race race = race::race(
        game, input, process::judge_limits(),
        {.repeat = true, .on_change = [&](const race::Race& so_far) {
           const auto started =
               std::count_if(so_far.lanes.begin(), so_far.lanes.end(),
                             [](auto& lane) { return lane.started; });
           progress(std::lerp(from, to,
                              static_cast<double>(started) /
                                  static_cast<double>(so_far.lanes.size())),
                    "racing " + describe(game, input));
         }});
    if (race.has_wrong_answer())
      throw CannotWork("the variants disagree on " + describe(game, input),
                       "memolab check");
    return race;
  };
  // Naive recursion can finish the first input, so the class sees what a memo
  // saves.
  const bool nim = game == Game::kNim;
  const race::Race small = run_race(nim ? Input{40} : hard_input(14),
                                    nim ? 0.65 : 0, nim ? 0.7 : 0.05);
  const race::Race large =
      run_race(instructive_input(game), nim ? 0.7 : 0.05, nim ? 0.9 : 0.55);
  Json steps = Json::array();
  for (std::size_t i = 0; i < large.lanes.size(); ++i) {
    steps.push_back({{"variant", large.lanes[i].solver.variant->name},
                     {"question", question_json(large, i)},
                     {"results",
                      {result_json(small, small.lanes[i]),
                       result_json(large, large.lanes[i])}}});
  }
  return {{"name", name_of(game)},         {"title", title_of(game)},
          {"strategy", strategy_of(game)}, {"steps", steps},
          {"trees", trees_of(game)},       {"ladder", ladder_chart(large)}};
}

}  // namespace

std::string lesson_html(const Progress& progress) {
  const Json data{
      {"games",
       {game_json(Game::kCanIWin, progress), game_json(Game::kNim, progress)}},
      {"variants", pages::variants_json()},
      {"pictures", pages::pictures_json()},
      {"key", key_costs()},
      {"animations", nim_animations()},
      {"machine", process::this_machine().cpu}};
  return pages::html_of({"Why memoization works", generated::web_lesson::kStyle,
                         generated::web_lesson::kModules, data});
}

}  // namespace memolab::lesson
