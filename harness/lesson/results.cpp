#include "harness/lesson/results.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/cause/evidence.hpp"
#include "harness/lesson/plan.hpp"
#include "harness/pages/chart.hpp"
#include "harness/pages/page_data.hpp"
#include "harness/process/parallel.hpp"
#include "harness/trace/trace.hpp"

namespace memolab::lesson {
namespace {

using process::Verdict;

std::string meaning_of(Verdict verdict) {
  if (verdict == Verdict::kAC) return "accepted";
  if (verdict == Verdict::kTLE) return "time limit exceeded";
  return verdict == Verdict::kMLE ? "memory limit exceeded" : "runtime error";
}

bool was_stopped(const race::Lane& lane) {
  return lane.verdict == Verdict::kTLE && !lane.answer;
}

// The time until a crash says nothing about speed.
std::string time_shown(const race::Lane& lane) {
  return lane.answer || was_stopped(lane) ? time_text(lane) : "-";
}

MaybeCounts counts_of(const Solution& solution, const Input& input) {
  // Probes slow a run down. So many tenths of a second are worth the wait.
  constexpr std::uint64_t kTenths = 30;
  if (!cause::try_to_add_probes(solution).empty()) return std::nullopt;
  const bool is_marked = trace::has_marks(solution.traits);
  const process::Limits limits = process::judge_limits(Seconds(20), kGiB);
  auto profiles =
      solutions::count(
          solution, {{input}, limits},
          is_marked
              ? solutions::Recording{}
              : solutions::Recording{.most_steps =
                                         kTenths * solution.traits.allowances
                                                       .counted_steps,
                                     .looks_inside = true})
          .values;
  if (profiles.empty()) return std::nullopt;
  if (!is_marked)
    profiles.front().counts.peak_bytes = 0;  // It was not weighed.
  return profiles.front();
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

Json verdict_question(const race::Race& race, const race::Lane& lane) {
  const std::vector<Verdict> verdicts{Verdict::kAC, Verdict::kTLE,
                                      Verdict::kMLE, Verdict::kRE};
  return {{"text",
           fmt::format(
               "What verdict does it get on {}?\nThe limits are {} and {}.",
               in_brief(*race.problem, race.input),
               format_time(race.limits.cpu), format_bytes(race.limits.memory))},
          {"choices",
           {"AC, accepted: right, and in time", "TLE, time limit exceeded",
            "MLE, memory limit exceeded", "RE, runtime error: it crashes"}},
          {"answer", std::find(verdicts.begin(), verdicts.end(), lane.verdict) -
                         verdicts.begin()},
          {"note", ""}};
}

// The answer follows from the two times that are shown. If noise could have
// made the gap, the note says so.
Json gain_question(const race::Race& race, const race::Lane& before,
                   const race::Lane& lane) {
  // Less is within the noise of a busy laptop; more is a new kind of speed.
  constexpr double kSame = 1.3, kFar = 20;
  const double gain =
      lane.verdict == Verdict::kAC ? before.time / lane.time : 0;
  const double gap = gain > 0 ? std::max(gain, 1 / gain) : 0;
  std::string note = "It fails on this input.";
  if (gain > 0) {
    note = fmt::format("From {} to {}", format_time(before.time),
                       format_time(lane.time));
    note += gap <= kSame
                ? ": little changes."
                : fmt::format(": {}× {}.",
                              gap < kFar ? fmt::format("{:.1f}", gap)
                                         : format_count(std::llround(gap)),
                              gain > 1 ? "faster" : "slower");
    if (gap > kSame &&
        relation_of(ratio_of(before, lane)) == timing::Relation::kUnsettled)
      note += " The times were noisy, so another run may differ.";
  }
  return {{"text", fmt::format("The step before took {} on {}.\nAnd this one?",
                               format_time(before.time),
                               in_brief(*race.problem, race.input))},
          {"choices",
           {fmt::format("Over {}× slower, or it fails", kSame),
            "About the same", fmt::format("{}× to {}× faster", kSame, kFar),
            fmt::format("Over {}× faster", kFar)}},
          {"answer", (gain >= 1 / kSame) + (gain > kSame) + (gain > kFar)},
          {"note", note}};
}

// A run that was stopped is drawn to its estimate, or else to where it stopped.
pages::Bar bar_of(const race::Lane& lane, const Problem& problem) {
  constexpr double kLog10OfLongestDrawn = 7;
  pages::Bar bar{lane.name, pages::colour_of(problem, lane.name),
                 lane.time.count(), time_text(lane)};
  if (lane.verdict == Verdict::kAC) return bar;
  bar.is_uncertain = was_stopped(lane);
  if (lane.estimate) {
    const double middle = lane.estimate->middle();
    bar.value = std::pow(10, std::min(middle, kLog10OfLongestDrawn));
    bar.text = "estimate: " + estimate_text(*lane.estimate) +
               (middle > kLog10OfLongestDrawn ? " (bar cut short)" : "");
  } else if (was_stopped(lane)) {
    bar.text = "stopped at " + format_time(lane.time);
  } else if (lane.answer) {
    bar.text += ", " + name_of(lane.verdict.value());
  } else {
    bar.value = 0;
    bar.text = "no time: " + meaning_of(lane.verdict.value());
  }
  return bar;
}

}  // namespace

// A slide has no room for a long list or text.
std::string in_brief(const Problem& problem, const Input& input) {
  constexpr std::size_t kLongest = 40;
  std::string whole = describe(problem, input);
  if (whole.size() <= kLongest) return whole;
  const Details& details = problem.details;
  const std::string kind = details.usual.empty() || problem.contrast == nullptr
                               ? ""
                           : input == problem.contrast() ? details.contrast
                                                         : details.usual;
  return fmt::format(
      "{} of {} {}", kind.empty() ? "an input" : kind + " inputs",
      problem.folder ? "size" : details.size_name, format_count(input.size));
}

race::Race race_of(const Solutions& solutions, const Input& input,
                   const race::Options& options) {
  const Solution& first = *solutions.front();
  race::Race race = race::race(
      first.problem, race::lanes_of(solutions), input,
      process::judge_limits(first.traits.allowances.time_limit), options);
  if (race.has_wrong_answer())
    throw CannotWork(
        "the variants disagree on " + describe(first.problem, input),
        "memolab check " +
            (comes_with_memolab(first.problem)
                 ? first.problem.name
                 : for_shell({first.problem.folder.value().path})));
  return race;
}

CountedRace counted(const race::Race& race) {
  std::vector<MaybeCounts> counts(race.lanes.size());
  parallel_for(counts.size(), [&](std::size_t i) {
    if (race.lanes[i].verdict == Verdict::kAC)
      counts[i] = counts_of(*race.lanes[i].solution, race.input);
  });
  return {race, counts};
}

Json result_json(const race::Race& race, const race::Lane& lane,
                 const MaybeCounts& counts) {
  const std::string remark = lane.detail.empty() && counts
                                 ? counts_text(*counts, lane.traits())
                                 : lane.detail;
  return {{"input", in_brief(*race.problem, race.input)},
          {"verdict", name_of(lane.verdict.value())},
          {"meaning", meaning_of(lane.verdict.value())},
          {"time", time_shown(lane)},
          {"memory", lane.peak > 0 ? format_bytes(lane.peak) : "-"},
          {"remark", remark}};
}

Json question_json(const race::Race& race, std::size_t step) {
  return step > 0 && race.lanes[step - 1].verdict == Verdict::kAC
             ? gain_question(race, race.lanes[step - 1], race.lanes[step])
             : verdict_question(race, race.lanes[step]);
}

std::string saving_text(const CountedRace& race, std::size_t step) {
  if (step == 0) return "";
  const Problem& problem = *race.problem;
  const race::Lane &before = race.lanes[step - 1], &lane = race.lanes[step];
  const bool is_window = lane.traits().role == "window";
  const auto said = [&](const Input& input, const char* what, Bytes from,
                        Bytes to) -> std::string {
    if (!is_window && 2 * to >= from) return "";
    return fmt::format(
        "Memory for {}, on {}: {}. The step before needed {}.", what,
        in_brief(problem, input),
        to > 0 ? format_bytes(to) : "0 B beyond its own variables",
        format_bytes(from));
  };
  if (!trace::has_marks(lane.traits()))
    return before.answer && lane.answer
               ? said(race.input, "the whole program", before.peak, lane.peak)
               : "";
  Input input = race.input;
  MaybeCounts from = race.counts[step - 1], to = race.counts[step];
  if (is_window && !(from && to)) {  // The table did not fit.
    input = input_of_size(problem, sizes_of(problem).standard);
    from = counts_of(*before.solution, input);
    to = counts_of(*lane.solution, input);
  }
  return from && to ? said(input, "its data", from->counts.peak_bytes,
                           to->counts.peak_bytes)
                    : "";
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
    Json& json = lanes.emplace_back(result_json(race, lane, std::nullopt));
    json["name"] = lane.name;
    json["seconds"] = lane.time.count();
  }
  return {{"input", in_brief(*race.problem, race.input)},
          {"limit", race.limits.cpu.count()},
          {"lanes", lanes}};
}

}  // namespace memolab::lesson
