#include "harness/cause/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/cause/forgetting.hpp"
#include "harness/languages/languages.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/estimate.hpp"

namespace memolab::cause {
namespace {

std::string as_it_grows(Class growth) {
  return growth == Class::kExponential ? "grows exponentially"
         : growth == Class::kConstant  ? "does not grow"
                                       : "grows as " + name_of(growth);
}

class Writer {
 public:
  Writer(const Evidence& evidence, const Trouble& trouble,
         const Solution& solution)
      : evidence_(evidence),
        trouble_(trouble),
        function_(evidence.function),
        solution_(solution),
        problem_(solution.problem) {}

  Wording write(Cause cause) {
    switch (cause) {
      case Cause::kRepeatsWork:
        function_.name.empty() ? revisits() : repeats_work();
        return done(step("integer_key") ? step("integer_key") : step("memo"));
      case Cause::kWideKey:
        wide_key();
        return done(step("memo"));
      case Cause::kCostlyCalls:
        costly_calls();
        return done(step("memo"));
      case Cause::kDeepRecursion:
        deep_recursion();
        return done(step("table"));
      case Cause::kLargeTable:
        trouble_.kind == Trouble::kMemoryLeftOver ? left_over() : large_table();
        return done(
            step(function_.name.empty() || trouble_.input.size > kLargeSize
                     ? "window"
                     : "memo"));
      case Cause::kTooManySteps:
        too_many_steps();
        return done(outgrows_our_table() ? step("table")
                    : solutions::has_reference(problem_)
                        ? solutions::reference_of(problem_)
                        : nullptr);
      case Cause::kUnknown:
        say("The measurements don't say why.");
        say_times();
        [[fallthrough]];
      case Cause::kNone:
        say_what_was_seen();
    }
    return done(nullptr);
  }

 private:
  static constexpr std::int64_t kLargeSize =
      100'000;  // No memo has room for more.

  template <class... Argument>
  void say(fmt::format_string<Argument...> form, Argument&&... arguments) {
    sentences_.push_back(
        fmt::format(form, std::forward<Argument>(arguments)...));
  }

  void mark_hint() { hint_ = " " + sentences_.back(); }

  Wording done(const std::shared_ptr<const Solution>& next) const {
    return {sentences_.empty() ? "" : sentences_.front() + hint_, sentences_,
            advice_.empty() ? "" : "Next: " + advice_,
            next ? next->source.files.front().string() : "", marks_};
  }

  std::shared_ptr<const Solution> step(const char* role) const {
    return solutions::in_role(problem_, role);
  }
  std::string place() const {
    return solution_.source.place(function_.line, function_.line);
  }
  std::string subject() const {
    return fmt::format("{} ({})", function_.name, place());
  }
  std::string named(const Input& input) const {
    return with_names(problem_, input);
  }

  bool outgrows_our_table() const {
    return evidence_.growth.time != Class::kUnknown &&
           evidence_.growth.time > evidence_.growth.of_table;
  }

  void mark_calls(const std::string& note) {
    marks_ = own_calls(function_, solution_.source, note);
  }

  void say_growth() {
    if (const std::string text = growth_text(evidence_.growth); !text.empty())
      say("{}", text);
  }

  void say_calls(const Sample& sample, const std::string& who) {
    const Repeats& repeats = sample.repeats;
    say("With {}, {} is called {}{}.", named(sample.input), who,
        count_of(sample.own.calls, "time"),
        sample.memo_calls > 0
            ? "; a working memo needs " + count_of(sample.memo_calls, "call")
        : repeats.arguments_name_it && !repeats.key.empty()
            ? fmt::format(", for {} of {}",
                          count_of(repeats.keys, "different value"),
                          in_words(repeats.key))
            : "");
  }

  void say_estimate() {
    if (trouble_.kind != Trouble::kTime) return;
    const auto estimate = timing::estimate_from(
        problem_, evidence_.timed, evidence_.times, trouble_.input);
    // Below ten seconds, the run itself has said more than an estimate can. The
    // user's own input may be of an easier kind than those that were timed.
    if (estimate && estimate->middle() > 1)
      say("{} would take {} (estimated).",
          problem_.inferred ? fmt::format("A hard input with n = {}",
                                          format_count(trouble_.input.size))
                            : fmt::format("With {}, it", named(trouble_.input)),
          timing::estimate_text(*estimate));
  }

  void say_times() {
    if (evidence_.times.size() < 3) return;
    const std::size_t last = evidence_.times.size() - 1;
    say("It takes {} with n = {}, and {} with n = {}.",
        format_time(evidence_.times[last - 2].time),
        format_count(evidence_.timed[last - 2].size),
        format_time(evidence_.times[last].time),
        format_count(evidence_.timed[last].size));
  }

  void say_what_was_seen() {
    if (!evidence_.why_unprobed.empty())
      return say("Its steps could not be counted: {}.", evidence_.why_unprobed);
    if (evidence_.series.empty())
      return say(
          "Its growth could not be measured: it finished no generated input.");
    if (function_.name.empty()) {
      say("No function of it calls itself.");
    } else if (!evidence_.recorded.empty()) {
      const Repeats& repeats = evidence_.recorded[0].repeats;
      if (evidence_.memo) {
        say("{} solves a few subproblems twice, which costs little here.",
            subject());
      } else if (repeats.arguments_name_it &&
                 repeats.solved == repeats.distinct) {
        say("{} solves nothing twice.", subject());
      } else {
        say("{} repeats no work that a memo was shown to save.", subject());
      }
    }
    say_growth();
  }

  void repeats_work() {
    const Sample& sample =
        evidence_.memo ? evidence_.recorded[0] : *beyond_our_table(evidence_);
    say("{} solves the same subproblems again and again.", subject());
    say_calls(sample, "it");
    if (sample.repeats.arguments_name_it && sample.repeats.times > 1) {
      say("{} is solved {}.", sample.repeats.most_solved,
          count_of(sample.repeats.times, "time"));
    } else {
      say("{} of those calls work something out, and there are only {} to work "
          "out.",
          format_count(sample.own.solved),
          count_of(sample.subproblems, "subproblem"));
    }
    const Forgetting forgetting = forgetting_in(evidence_, solution_);
    if (!forgetting.why.empty()) {
      say("{}", forgetting.why);
      mark_hint();
    }
    marks_ = forgetting.marks;
    if (marks_.empty())
      mark_calls("The call here solves subproblems that were solved before.");
    say_growth();
    // What half a memo saves depends on the input's answers, not on its size.
    const bool remembers_some =
        function_.cache_size > 0 ||
        std::any_of(evidence_.recorded.begin(), evidence_.recorded.end(),
                    [](const Sample& one) {
                      return !one.repeats.results_remembered.empty();
                    });
    if (!remembers_some) say_estimate();
    advice_ = !forgetting.remedy.empty() ? forgetting.remedy
              : evidence_.memo           ? advice_to_remember(sample.repeats)
                                         : fmt::format(
                                               "remember what {} returns for each "
                                                         "subproblem. Its arguments alone don't "
                                                         "name that, so the key must also hold "
                                                         "what it reads elsewhere.",
                                               function_.name);
    if (const Sample* wide = with_wide_key(evidence_))
      advice_ += fmt::format(" Better still, take {} out of the key: {}",
                             wide->repeats.carried, how_to_uncarry(*wide));
  }

  std::string advice_to_remember(const Repeats& repeats) const {
    const Words& key = evidence_.memo->key;
    return fmt::format("remember what {} returns for each {}. {}",
                       function_.name, in_words(key),
                       languages::find_language(solution_.traits.language)
                           ->how_to_remember({function_.name, place(), key,
                                              repeats.has_plain_arguments}));
  }

  std::string how_to_uncarry(const Sample& sample) const {
    return fmt::format(
        "let {} return only what is still to come, and add to that where you "
        "now add to {}.",
        function_.name, sample.repeats.carried);
  }

  void revisits() {
    say("It comes to the same subproblems again and again.");
    say("Its time grows exponentially, though the number of subproblems only "
        "{}.",
        as_it_grows(evidence_.growth.of_table));
    mark_hint();
    advice_ =
        "keep a set of the subproblems that it has reached, and go on from "
        "each only once.";
  }

  void wide_key() {
    const Sample& sample = *with_wide_key(evidence_);
    const Repeats& repeats = sample.repeats;
    say("{} solves nothing twice, but its argument {} multiplies the "
        "subproblems.",
        subject(), repeats.carried);
    say("{} only carries the answer so far: it shifts the result, and changes "
        "no choice.",
        repeats.carried);
    mark_hint();
    say("With {} there are {}, and without {} there would be {}.",
        named(sample.input), count_of(repeats.keys, "subproblem"),
        repeats.carried, format_count(repeats.keys_without_carried));
    say_growth();
    marks_ = {{function_.line, "Each value of " + repeats.carried +
                                   " makes another subproblem."}};
    advice_ = fmt::format("take {} out of the arguments: {}", repeats.carried,
                          how_to_uncarry(sample));
  }

  void costly_calls() {
    const Sample& sample = evidence_.series.back();
    say("{} makes few enough calls, but each call is costly.", subject());
    say_calls(sample, "it");
    const auto each = [&](std::uint64_t count) {
      return static_cast<double>(count) /
             static_cast<double>(std::max<std::uint64_t>(sample.own.calls, 1));
    };
    Words costs{fmt::format("takes {} steps",
                            format_number(each(sample.profile.steps)))};
    if (const auto count = sample.profile.allocations;
        count > sample.own.calls / 2)
      costs.push_back(
          fmt::format("makes {} allocations", format_number(each(*count))));
    if (const auto bytes = sample.profile.allocated_bytes;
        bytes > sample.own.calls)
      costs.push_back("asks for " +
                      format_bytes(static_cast<Bytes>(each(*bytes))));
    say("On average a call {}.", in_words(costs));
    if (!function_.copied.empty())
      say("Each call copies {}, passed by value ({}).",
          in_words(function_.copied), place());
    mark_hint();
    say_growth();
    marks_ = {{function_.line,
               function_.copied.empty()
                   ? "Each call of this function is costly. Which of its lines "
                     "is, was not measured."
                   : "Each call copies " + in_words(function_.copied) + "."}};
    advice_ = function_.copied.empty()
                  ? "look in " + function_.name +
                        " for a key that is built, a container that is copied, "
                        "or a long loop."
                  : "pass " + in_words(function_.copied) +
                        " by reference, or pass an index instead.";
  }

  void deep_recursion() {
    const Sample& sample = evidence_.series.back();
    say("The calls of {} nest too deeply for the stack.", subject());
    say("With {} they go {} deep.", named(sample.input),
        count_of(sample.own.depth, "call"));
    mark_hint();
    say_growth();
    mark_calls("The caller waits on the stack until this call returns.");
    advice_ =
        "fill a table in a loop, from the smallest subproblem up. That needs "
        "no stack.";
  }

  void large_table() {
    say("Its memory grows with the input, and passes the limit with {}.",
        named(trouble_.input));
    if (evidence_.peaks.size() == 2 &&
        evidence_.peaks[1].second > 2 * evidence_.peaks[0].second) {
      say("It already holds {} with {}.",
          format_bytes(evidence_.peaks[1].second),
          named(evidence_.peaks[1].first));
      mark_hint();
    }
    say_growth();
    marks_ = tables_in(solution_.source);
    Words places;
    for (const Mark& mark : marks_)
      places.push_back(solution_.source.place(mark.line, mark.line));
    if (!places.empty())
      say("Look at what is made on {}.", first_in_words(places, 3));
    advice_ =
        "keep less of each subproblem, or only those that later steps read.";
  }

  void left_over() {
    say("A cache outlives the call, and fills the memory over many inputs.");
    say("Alone, {} fits.", named(trouble_.input));
    say("Look at {}.", solution_.lasting_state);
    mark_hint();
    marks_ = tables_in(solution_.source);
    advice_ = "make the cache anew in each call of the method.";
  }

  void too_many_steps() {
    const Growth& growth = evidence_.growth;
    const Class affordable =
        affordable_at(static_cast<double>(trouble_.input.size));
    say("It takes too many steps, and no memo was shown to save any.");
    say_growth();
    mark_hint();
    marks_ = innermost_loops(solution_.source);
    if (marks_.empty() && !function_.name.empty())
      mark_calls("Look at how many calls this makes.");
    if (outgrows_our_table()) {
      say("The time of our table only {}.", as_it_grows(growth.of_table));
      advice_ =
          "look for an inner loop that works out again what a neighbouring "
          "cell already holds.";
    } else if (affordable < growth.time) {
      say("{} is too slow for n = {}; {} would fit.",
          growth.time == Class::kExponential ? "That" : name_of(growth.time),
          format_count(trouble_.input.size), name_of(affordable));
      advice_ = fmt::format("look for a method that grows as {} at most.",
                            name_of(affordable));
    } else {
      advice_ =
          "look for a method that grows more slowly, or do less in the "
          "innermost loop.";
    }
    say_estimate();
  }

  const Evidence& evidence_;
  const Trouble& trouble_;
  const Function& function_;
  const Solution& solution_;
  const Problem& problem_;
  Words sentences_;
  Marks marks_;
  std::string hint_, advice_;
};

}  // namespace

Wording wording_of(Cause cause, const Evidence& evidence,
                   const Trouble& trouble, const Solution& solution) {
  return Writer(evidence, trouble, solution).write(cause);
}

std::string growth_text(const Growth& growth) {
  if (growth.time == Class::kUnknown)
    return growth.size.empty() ? ""
                               : "Its growth fits none of the usual classes.";
  return fmt::format("Its time {}{}.{}", as_it_grows(growth.time),
                     growth.memory == Class::kUnknown
                         ? ""
                         : ", and its memory " + as_it_grows(growth.memory),
                     growth.size == "n" ? ""
                     : growth.size.starts_with("n,")
                         ? " Here n grows" + growth.size.substr(1) + "."
                         : " Here n is " + growth.size + ".");
}

}  // namespace memolab::cause
