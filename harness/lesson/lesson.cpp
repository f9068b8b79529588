#include "harness/lesson/lesson.hpp"

#include <fmt/format.h>

#include "generated/web_lesson.hpp"
#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/cause/evidence.hpp"
#include "harness/lesson/code.hpp"
#include "harness/lesson/growth.hpp"
#include "harness/lesson/table.hpp"
#include "harness/lesson/trees.hpp"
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
  std::string whole = describe(problem, input);
  if (whole.size() <= kLongest) return whole;
  return fmt::format("an input of {} {}",
                     problem.folder ? "size" : problem.details.size_name,
                     format_count(input.size));
}

// How a command names it. A path of this machine would mean nothing to a class.
std::string word_for(const Problem& problem) {
  const bool is_known_by_name =
      !problem.folder || fs::path(problem.folder->path).parent_path() ==
                             measure::this_build().folder / "share/memolab";
  return is_known_by_name ? problem.name : "./" + problem.name;
}

using MaybeCounts = std::optional<solutions::Profile>;

MaybeCounts counts_of(const race::Race& race, const race::Lane& lane) {
  // Probes slow a run down. So many tenths of a second are worth the wait.
  constexpr std::uint64_t kTenths = 30;
  const Solution& solution = *lane.solution;
  if (lane.verdict != Verdict::kAC ||
      !cause::try_to_add_probes(solution).empty())
    return std::nullopt;
  const bool is_marked = trace::has_marks(solution.traits);
  const process::Limits limits = process::judge_limits(Seconds(20), kGiB);
  auto counted =
      solutions::count(
          solution, {{race.input}, limits},
          is_marked
              ? solutions::Recording{}
              : solutions::Recording{.most_steps =
                                         kTenths * solution.traits.allowances
                                                       .counted_steps,
                                     .looks_inside = true})
          .values;
  if (counted.empty()) return std::nullopt;
  if (!is_marked) counted.front().counts.peak_bytes = 0;  // It was not weighed.
  return counted.front();
}

// Without marks, only the hits of a library's cache are counted.
std::string counts_text(const solutions::Profile& profile,
                        const Traits& traits) {
  const measure::Counts& counts = profile.counts;
  const bool is_marked = trace::has_marks(traits);
  std::string text =
      counts.calls > 0 ? count_of(counts.calls, "call")
      : is_marked      ? count_of(counts.states, "subproblem") + " worked out"
                  : "no recursion; " + count_of(profile.steps, "counted step");
  if (counts.calls > 0 && (is_marked || counts.memo_hits > 0))
    text += ", " + count_of(counts.memo_hits, "memo hit");
  if (counts.peak_bytes > 0)
    text += "; its data takes " + format_bytes(counts.peak_bytes);
  return text;
}

Json result_json(const race::Race& race, const race::Lane& lane,
                 const MaybeCounts& counts) {
  const std::string remark = lane.detail.empty() && counts
                                 ? counts_text(*counts, lane.traits())
                                 : lane.detail;
  return {{"input", in_brief(*race.problem, race.input)},
          {"verdict", name_of(lane.verdict.value())},
          {"time", time_text(lane)},
          {"memory", lane.peak > 0 ? format_bytes(lane.peak) : "-"},
          {"remark", remark}};
}

// What a step that lost time has to show for it.
std::string slower_note(const MaybeCounts& before, const MaybeCounts& now) {
  if (!before || !now ||
      now->counts.peak_bytes >= before->counts.peak_bytes / 2)
    return "This step does not pay on this input.";
  return fmt::format(
      "It loses time, but saves memory: its data takes {}, down from {}.",
      format_bytes(now->counts.peak_bytes),
      format_bytes(before->counts.peak_bytes));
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

// Under the time limit of their language.
race::Race race_of(const Solutions& solutions, const Input& input,
                   const race::Options& options) {
  const Solution& first = *solutions.front();
  race::Race race = race::race(
      first.problem, race::lanes_of(solutions), input,
      process::judge_limits(first.traits.allowances.time_limit), options);
  if (race.has_wrong_answer())
    throw CannotWork(
        "the variants disagree on " + describe(first.problem, input),
        "memolab check " + word_for(first.problem));
  return race;
}

Json translation_json(const race::Race& of_steps, const fs::path& file) {
  const auto solution = built_translation(*of_steps.problem, file);
  const race::Race race =
      race_of({solution}, of_steps.input, {.estimate = false});
  const race::Lane& lane = race.lanes.front();
  return {{"variant", code_of(*solution)},
          {"limit", race.limits.cpu.count()},
          {"runs", lane.samples.size()},
          {"result", result_json(race, lane, std::nullopt)}};
}

Json problem_json(const Plan& plan, const Progress& progress) {
  const Problem& problem = *plan.problem;
  const auto run_race = [&](const Input& input, double from, double to) {
    return race_of(
        plan.steps, input,
        {.rounds = {.longest = process::kForever},
         .on_change = [&](const race::Race& so_far) {
           const auto started =
               std::count_if(so_far.lanes.begin(), so_far.lanes.end(),
                             [](auto& lane) { return lane.started; });
           progress(std::lerp(from, to,
                              static_cast<double>(started) /
                                  static_cast<double>(so_far.lanes.size())),
                    "racing " + in_brief(problem, input));
         }});
  };
  // A compiled problem declares the size that naive recursion can afford, and
  // the report has its growth.
  if (problem.folder) progress(0, "measuring growth");
  const Growth growth = problem.folder
                            ? growth_of(plan)
                            : Growth{.affordable = input_of_size(
                                         problem, sizes_of(problem).naive)};
  const Input example = example_input(problem);
  // Naive recursion can finish the first input, so the class sees what a memo
  // saves.
  const Input hard = race_input(problem);
  const bool is_smaller =
      growth.affordable && growth.affordable->size <= hard.size;
  const race::Race small =
      run_race(is_smaller ? *growth.affordable : example, 0, 0.1);
  const race::Race large = run_race(hard, 0.1, 0.9);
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
    Json beside;
    if (const auto file = plan.translations.find(lane.name);
        file != plan.translations.end()) {
      progress(0.9, "running " + file->second.filename().string());
      beside = translation_json(large, file->second);
    }
    steps.push_back({{"variant", code_of(*lane.solution)},
                     {"beside", beside},
                     {"failure", lane.verdict == Verdict::kRE ||
                                         lane.verdict == Verdict::kMLE
                                     ? lane.detail
                                     : ""},
                     {"question", question_json(large, counts, i)},
                     {"results", results}});
  }
  return {{"name", problem.name},
          {"word", word_for(problem)},
          {"isFolder", problem.folder.has_value()},
          {"growth", growth.slide},
          {"title", problem.title},
          {"statement", problem.statement},
          {"example",
           fmt::format("For {}, {}.", describe(problem, example),
                       solutions::expected_conclusion(problem, example))},
          {"subproblem", problem.details.subproblem},
          {"recurrence", problem.details.recurrence},
          {"baseCases", problem.details.base_cases},
          {"table", table_of(plan)},
          {"recording", recording_of(large)},
          {"steps", steps},
          {"trees", trees_of(plan)},
          {"chart", steps_chart(large)}};
}

}  // namespace

Json traced(const Solution& solution, const Input& input) {
  return as_json(trace::trace(solution, input, trace::kDefaultSteps,
                              process::judge_limits(Seconds(10))));
}

std::string lesson_html(const std::vector<Plan>& plans,
                        const Exhibits& exhibits, const Progress& progress) {
  pages::Page page{
      "Why memoization works",
      std::string(generated::web_lesson::kStyle).append(exhibits.style),
      exhibits.script,
      {{"problems", Json::array()},
       {"exhibits", exhibits.data},
       {"machine", process::this_machine().cpu}}};
  for (std::size_t i = 0; i < plans.size(); ++i) {
    page.data["problems"].push_back(
        problem_json(plans[i], [&](double done, const std::string& doing) {
          progress((static_cast<double>(i) + done) /
                       static_cast<double>(plans.size()),
                   doing);
        }));
  }
  return pages::html_of(page);
}

}  // namespace memolab::lesson
