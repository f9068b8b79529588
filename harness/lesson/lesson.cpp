#include "harness/lesson/lesson.hpp"

#include <fmt/format.h>

#include "generated/web_lesson.hpp"
#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/lesson/table.hpp"
#include "harness/measure/replies.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/process/machine.hpp"
#include "harness/race/race.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/estimate.hpp"
#include "harness/trace/trace.hpp"

namespace memolab::lesson {
namespace {

using process::Verdict;

// A slide has no room for a long list or text.
std::string in_brief(const Problem& problem, const Input& input) {
  constexpr std::size_t kLongest = 40;
  const std::string whole = describe(problem, input);
  return whole.size() <= kLongest ? whole
                                  : "an input of " + problem.details.size_name +
                                        " " + format_count(input.size);
}

using MaybeCounts = std::optional<measure::Counts>;

MaybeCounts counts_of(const race::Race& race, const race::Lane& lane) {
  if (lane.verdict != Verdict::kAC) return std::nullopt;
  const process::Limits limits = process::judge_limits(Seconds(20), kGiB);
  const auto counted =
      solutions::count(*lane.solution, {{race.input}, limits}).values;
  return counted.empty() ? MaybeCounts{} : counted.front().counts;
}

Json result_json(const race::Race& race, const race::Lane& lane,
                 const MaybeCounts& counts) {
  std::string remark = lane.detail;
  if (remark.empty() && counts) {
    remark = counts->calls > 0
                 ? count_of(counts->calls, "call") + ", " +
                       count_of(counts->memo_hits, "memo hit")
                 : count_of(counts->states, "subproblem") + " worked out";
    if (counts->peak_bytes > 0)
      remark += "; its data takes " + format_bytes(counts->peak_bytes);
  }
  return {{"input", in_brief(*race.problem, race.input)},
          {"verdict", name_of(lane.verdict.value())},
          {"time", time_text(lane)},
          {"memory", lane.peak > 0 ? format_bytes(lane.peak) : "-"},
          {"remark", remark}};
}

// What a step that lost time has to show for it.
std::string slower_note(const MaybeCounts& before, const MaybeCounts& now) {
  if (!before || !now || now->peak_bytes >= before->peak_bytes / 2)
    return "This step does not pay on this input.";
  return fmt::format(
      "It loses time, but saves memory: its data takes {}, down from {}.",
      format_bytes(now->peak_bytes), format_bytes(before->peak_bytes));
}

// Until something passes the class guesses the verdict; after that, the gain.
Json question_json(const race::Race& race,
                   const std::vector<MaybeCounts>& counts, std::size_t step) {
  const race::Lane& lane = race.lanes[step];
  const race::Lane* before = step > 0 ? &race.lanes[step - 1] : nullptr;
  const std::string input = in_brief(*race.problem, race.input);
  if (before == nullptr || before->verdict != Verdict::kAC) {
    const std::vector<Verdict> verdicts{Verdict::kAC, Verdict::kTLE,
                                        Verdict::kMLE, Verdict::kRE};
    return {
        {"text",
         fmt::format(
             "What verdict does it get on {}?\nThe limits are {} and {}.",
             input, format_time(race.limits.cpu),
             format_bytes(race.limits.memory))},
        {"choices",
         {"AC, accepted: right, and within the limits",
          "TLE: the time limit is exceeded",
          "MLE: the memory limit is exceeded",
          "RE, runtime error: it crashes"}},
        {"answer", std::find(verdicts.begin(), verdicts.end(), lane.verdict) -
                       verdicts.begin()},
        {"note", ""}};
  }
  const std::string text =
      fmt::format("The step before took {} on {}.\nAnd this one?",
                  format_time(before->time), input);
  constexpr std::size_t kSlower = 0, kSame = 1;
  const bool passed = lane.verdict == Verdict::kAC;
  const double gain = passed ? before->time / lane.time : 0;
  std::size_t answer = (gain > 1 / 1.3) + (gain > 1.3) + (gain > 20);
  std::string note;
  if (passed && answer != kSame &&
      relation_of(ratio_of(*before, lane)) == timing::Relation::kUnsettled) {
    answer = kSame;
    note =
        "The two times differ, but the computer was too noisy to settle which "
        "is the faster.";
  } else if (passed && answer == kSlower) {
    note = slower_note(counts[step - 1], counts[step]);
  }
  return {{"text", text},
          {"choices",
           {"Over 1.3× slower", "About the same, or too close to tell",
            "1.3× to 20× faster", "Over 20× faster"}},
          {"answer", answer},
          {"note", note}};
}

// A run that was stopped is drawn to its estimate, and a crash not at all.
pages::Bar bar_of(const race::Lane& lane, const Problem& problem) {
  constexpr double kLog10OfLongestDrawn = 7;
  pages::Bar bar{lane.name, pages::colour_of(problem, lane.name),
                 lane.time.count(), time_text(lane)};
  if (lane.verdict == Verdict::kAC) return bar;
  bar.is_uncertain = !lane.answer;
  bar.text = name_of(lane.verdict.value());
  if (lane.verdict != Verdict::kTLE) {
    bar.value = 0;
  } else if (!lane.estimate) {
    bar.text += ", " + time_text(lane);
  } else {
    const double middle = lane.estimate->middle();
    bar.value = std::pow(10, std::min(middle, kLog10OfLongestDrawn));
    bar.text += ", " + estimate_text(*lane.estimate) +
                (middle > kLog10OfLongestDrawn ? " (bar cut short)" : "");
  }
  return bar;
}

Json steps_chart(const race::Race& race) {
  std::vector<pages::Bar> bars;
  bars.reserve(race.lanes.size());
  for (const race::Lane& lane : race.lanes)
    bars.push_back(bar_of(lane, *race.problem));
  return bar_chart(in_brief(*race.problem, race.input), pages::Quantity::kTime,
                   bars);
}

Json recording_of(const race::Race& race) {
  Json lanes = Json::array();
  for (const race::Lane& lane : race.lanes) {
    lanes.push_back({{"name", lane.name},
                     {"seconds", lane.time.count()},
                     {"time", time_text(lane)},
                     {"verdict", name_of(lane.verdict.value())}});
  }
  return {{"input", in_brief(*race.problem, race.input)},
          {"limit", race.limits.cpu.count()},
          {"lanes", lanes}};
}

// The naive tree beside that of a memo, on inputs small enough for a projector.
Json trees_of(const Problem& problem) {
  const auto naive = solutions::in_role(problem, "naive"),
             memo = solutions::in_role(problem, "memo");
  const Inputs inputs = drawn_inputs(problem);
  Json trees = Json::array();
  for (const Input& input : naive&& memo ? inputs : Inputs{}) {
    const Json whole = traced(*naive, input);
    if (whole["not_drawn"] != 0 || whole["calls"] < 2) continue;
    trees.push_back({{"label", describe(problem, input)},
                     {"naive", whole},
                     {"memo", traced(*memo, input)}});
  }
  return trees;
}

Json problem_json(const Problem& problem, const Progress& progress) {
  const auto run_race = [&](const Input& input, double from, double to) {
    race::Race race = race::race(
        problem,
        race::lanes_of(
            solutions::steps_of(problem, solutions::Rivals::kLeftOut)),
        input, process::judge_limits(),
        {.rounds = {.longest = process::kForever},
         .on_change = [&](const race::Race& so_far) {
           const auto started =
               std::count_if(so_far.lanes.begin(), so_far.lanes.end(),
                             [](auto& lane) { return lane.started; });
           progress(std::lerp(from, to,
                              static_cast<double>(started) /
                                  static_cast<double>(so_far.lanes.size())),
                    "racing " + describe(problem, input));
         }});
    if (race.has_wrong_answer())
      throw CannotWork("the variants disagree on " + describe(problem, input),
                       "memolab check");
    return race;
  };
  // Naive recursion can finish the first input, so the class sees what a memo
  // saves.
  const race::Race small =
      run_race(input_of_size(problem, sizes_of(problem).naive), 0, 0.1);
  const race::Race large = run_race(race_input(problem), 0.1, 0.9);
  Json steps = Json::array();
  std::vector<MaybeCounts> counts;
  for (std::size_t i = 0; i < large.lanes.size(); ++i) {
    const race::Lane& lane = large.lanes[i];
    counts.push_back(counts_of(large, lane));
    Json results = Json::array();
    for (const race::Lane& earlier : small.lanes) {
      if (earlier.name == lane.name && small.input != large.input)
        results.push_back(
            result_json(small, earlier, counts_of(small, earlier)));
    }
    results.push_back(result_json(large, lane, counts[i]));
    steps.push_back({{"variant", lane.name},
                     {"failure", lane.verdict == Verdict::kRE ||
                                         lane.verdict == Verdict::kMLE
                                     ? lane.detail
                                     : ""},
                     {"question", question_json(large, counts, i)},
                     {"results", results}});
  }
  const Input example = example_input(problem);
  return {{"name", problem.name},
          {"title", problem.title},
          {"statement", problem.statement},
          {"example",
           fmt::format("For {}, {}.", describe(problem, example),
                       solutions::expected_conclusion(problem, example))},
          {"subproblem", problem.details.subproblem},
          {"recurrence", problem.details.recurrence},
          {"baseCases", problem.details.base_cases},
          {"table", table_of(problem)},
          {"recording", recording_of(large)},
          {"steps", steps},
          {"trees", trees_of(problem)},
          {"chart", steps_chart(large)}};
}

}  // namespace

Json traced(const Solution& solution, const Input& input) {
  return as_json(trace::trace(solution, input, trace::kDefaultSteps,
                              process::judge_limits(Seconds(10))));
}

std::string lesson_html(const std::vector<const Problem*>& problems,
                        const Exhibits& exhibits, const Progress& progress) {
  pages::Page page{
      "Why memoization works",
      std::string(generated::web_lesson::kStyle).append(exhibits.style),
      exhibits.script,
      {{"problems", Json::array()},
       {"variants", pages::variants_json()},
       {"exhibits", exhibits.data},
       {"machine", process::this_machine().cpu}}};
  for (std::size_t i = 0; i < problems.size(); ++i) {
    page.data["problems"].push_back(
        problem_json(*problems[i], [&](double done, const std::string& doing) {
          progress((static_cast<double>(i) + done) /
                       static_cast<double>(problems.size()),
                   doing);
        }));
  }
  return pages::html_of(page);
}

}  // namespace memolab::lesson
