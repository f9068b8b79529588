#include "harness/cause/wording.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <cmath>

#include <numbers>
#include "harness/base/text.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/estimate.hpp"
#include "harness/timing/growth.hpp"

namespace memolab::cause {
namespace {

class Writer {
 public:
  Writer(const Evidence& evidence, const Solution& solution)
      : evidence_(evidence),
        function_(evidence.function),
        problem_(solution.problem),
        source_(solution.source) {}

  Wording write(Cause cause, const Sample* sample) {
    const auto step = [&](const char* role) {
      return solutions::in_role(problem_, role);
    };
    switch (cause) {
      case Cause::kRepeatsWork:
        repeats_work(sample != nullptr && shows_repeats(*sample)
                         ? *sample
                         : proof_of_repeats());
        return done(step("integer_key") ? step("integer_key") : step("memo"));
      case Cause::kCostlyCalls:
        costly_calls();
        return done(step("memo"));
      case Cause::kDeepRecursion:
        deep_recursion();
        return done(step("table"));
      case Cause::kLargeTable:
        large_table();
        return done(function_.name.empty() || evidence_.target.size > kLargeSize
                        ? step("window")
                        : step("memo"));
      case Cause::kTooManySteps:
        say("Nothing is solved twice, but {} has too many subproblems to visit "
            "them all.",
            abridged(evidence_.target));
        say_times();
        say_estimate();
        return done(solutions::reference_of(problem_));
      case Cause::kNone:
      case Cause::kUnknown:
        break;
    }
    if (cause == Cause::kUnknown) say("The measurements don't say why.");
    if (!evidence_.why_unprobed.empty()) {
      say("Its calls could not be counted: {}.", evidence_.why_unprobed);
    } else if (function_.name.empty() && !evidence_.series.empty()) {
      say("No function of it calls itself.");
    } else if (sample != nullptr) {
      say_calls(*sample, subject());
    }
    if (cause == Cause::kUnknown) say_times();
    return done(nullptr);
  }

 private:
  static constexpr std::int64_t kLargeSize = 100'000;

  template <class... Argument>
  void say(fmt::format_string<Argument...> form, Argument&&... arguments) {
    sentences_.push_back(
        fmt::format(form, std::forward<Argument>(arguments)...));
  }

  // The sentence just said is the best hint, unless an earlier one is.
  void mark_hint() {
    if (hint_.empty()) hint_ = " " + sentences_.back();
  }

  Wording done(const std::shared_ptr<const Solution>& next) const {
    return {sentences_.empty() ? "" : sentences_.front() + hint_, sentences_,
            next ? next->source.files.front().string() : ""};
  }

  std::string place() const {
    return source_.place(function_.line, function_.line);
  }
  std::string subject() const {
    return fmt::format("{} ({})", function_.name, place());
  }

  const Sample& proof_of_repeats() const {
    for (const auto* recorded : {&evidence_.shown, &evidence_.second}) {
      if (*recorded && shows_repeats(**recorded)) return **recorded;
    }
    return *std::find_if(evidence_.series.rbegin(), evidence_.series.rend(),
                         shows_repeats);
  }

  void say_calls(const Sample& sample, const std::string& who) {
    say("On {} {} is called {}{}.", abridged(sample.input), who,
        count_of(sample.own.calls, "time"),
        sample.memo_calls > 0
            ? "; a working memo needs " + count_of(sample.memo_calls, "call")
            : "");
  }

  void repeats_work(const Sample& sample) {
    say("{} solves the same subproblems again and again.", subject());
    say_calls(sample, "it");
    if (sample.own.calls == sample.naive_calls)
      say("Those are exactly the calls of naive recursion.");
    if (sample.repeats.arguments_name_it) {
      say("{} is solved {}.", sample.repeats.most_solved,
          count_of(sample.repeats.times, "time"));
    } else if (sample.subproblems > 0) {
      say("{} of those calls work something out, and there are only {} to work "
          "out.",
          format_count(sample.own.solved),
          count_of(sample.subproblems, "subproblem"));
    }
    say_growth();
    say_what_is_forgotten();
  }

  void say_what_is_forgotten() {
    std::set<std::string> again, remembered;
    bool is_known = false;
    for (const auto* sample : {&evidence_.shown, &evidence_.second}) {
      if (!*sample || !(*sample)->repeats.arguments_name_it) continue;
      const Repeats& repeats = (*sample)->repeats;
      is_known = true;
      again.insert(repeats.results_solved_again.begin(),
                   repeats.results_solved_again.end());
      remembered.insert(repeats.results_remembered.begin(),
                        repeats.results_remembered.end());
    }
    const std::string memo = memo_name();
    const Words& copied = function_.copied;
    if (std::count(copied.begin(), copied.end(), memo) > 0 &&
        is_written(memo)) {
      say("{} is passed by value ({}), so what a call stores is lost when it "
          "returns.",
          memo, place());
    } else if (again.size() == 1 && !remembered.empty() &&
               !remembered.contains(*again.begin())) {
      say("Only calls that return {0} repeat: the memo does not keep that "
          "result, or takes {0} for \"not known yet\".",
          *again.begin());
    } else if (is_known && remembered.empty()) {
      say("No call is answered from a memo{}.",
          !memo.empty() && !is_written(memo)
              ? ": " + memo + " is read, but never written"
              : "");
    } else {
      return;
    }
    mark_hint();
  }

  // What a result is returned from, as in `return memo[key]`; empty if nothing.
  std::string memo_name() const {
    std::string name;
    RE2::PartialMatch(source_.text,
                      R"(\breturn\s+(?:\w+\.)?(\w+)\s*(?:\[|\.at\(|\.get\())",
                      &name);
    return name;
  }

  bool is_written(const std::string& name) const {
    return RE2::PartialMatch(
               source_.text,
               R"(\b)" + name +
                   R"(\s*(\[.*\]\s*[|+]?=[^=]|\.(insert|emplace|try_emplace|put|setdefault|update|add)))") ||
           RE2::PartialMatch(source_.text, R"(&\s*\w+\s*=\s*)" + name);
  }

  void say_growth() {
    std::map<std::int64_t, double> most;
    for (const Sample& sample : evidence_.series)
      most[sample.input.size] = std::max(most[sample.input.size],
                                         static_cast<double>(sample.own.calls));
    std::vector<timing::Point> points;
    points.reserve(most.size());
    for (const auto& [size, calls] : most)
      points.push_back({static_cast<double>(size), calls});
    const auto growth = timing::fit_growth(points);
    if (growth && growth->exponential && !evidence_.keeps_state) {
      const double factor = std::exp(growth->slope);
      const std::string& size = problem_.details.size_name;
      if (factor > 1.2) {
        say("Each step in {} multiplies the calls by about {:.2g}.", size,
            factor);
      } else {
        say("On the way to {}, the calls double about every {:.0f} steps in "
            "{}.",
            abridged(evidence_.target), std::numbers::ln2 / growth->slope,
            size);
      }
    }
    say_estimate();
  }

  void say_estimate() {
    if (evidence_.keeps_state) return;
    const auto estimate = timing::estimate_from(
        problem_, evidence_.timed, evidence_.times, evidence_.target);
    // Below ten seconds, the run itself has said more than an estimate can.
    if (estimate && estimate->middle() > 1)
      say("{} would take {} (estimated).", abridged(evidence_.target),
          timing::estimate_text(*estimate));
  }

  void say_times() {
    if (evidence_.times.size() < 3) return;
    const std::size_t last = evidence_.times.size() - 1;
    say("It takes {} on {}, and {} on {}.",
        format_time(evidence_.times[last - 2].time),
        abridged(evidence_.timed[last - 2]),
        format_time(evidence_.times[last].time),
        abridged(evidence_.timed[last]));
  }

  void costly_calls() {
    say("{} makes about as few calls as a memo does, but each call is costly.",
        subject());
    const Sample* sample = largest_sample(evidence_);
    for (const Sample& one : evidence_.series) {
      if (!evidence_.keeps_state && one.memo_calls > 0 &&
          evidence_.time_of(one.input))
        sample = &one;
    }
    say_calls(*sample, "it");
    const auto calls =
        static_cast<double>(std::max<std::uint64_t>(sample->own.calls, 1));
    Words costs;
    if (const auto time = evidence_.time_of(sample->input))
      costs.push_back("takes " + format_time(*time / calls));
    if (const auto count = sample->profile.allocations)
      costs.push_back(fmt::format("makes {:.2g} allocations",
                                  static_cast<double>(*count) / calls));
    if (const auto bytes = sample->profile.allocated_bytes)
      costs.push_back("asks for " +
                      format_bytes(*bytes / static_cast<Bytes>(calls)));
    if (!costs.empty()) say("On average a call {}.", in_words(costs));
    if (function_.copied.empty()) {
      say("Look for a key that is built, or a container that is copied, in "
          "each call.");
    } else {
      say("Each call copies {}, passed by value ({}).",
          in_words(function_.copied), place());
    }
    mark_hint();
  }

  void deep_recursion() {
    say("{} solves nothing twice, but its calls nest too deeply for the stack.",
        subject());
    const Sample& sample = *largest_sample(evidence_);
    say("On {} they go {} deep, and {} is deeper still.",
        abridged(sample.input), count_of(sample.own.depth, "call"),
        abridged(evidence_.target));
    mark_hint();
    say("A loop from the smallest subproblem up needs no stack.");
  }

  void large_table() {
    say("Its memory grows with the input, and passes the limit on {}.",
        abridged(evidence_.target));
    const auto& [small, least] = evidence_.peaks.at(0);
    const auto& [large, most] = evidence_.peaks.at(1);
    say("It holds {} on {}, and {} on {}.", format_bytes(least),
        abridged(small), format_bytes(most), abridged(large));
    mark_hint();
    say("Keep less of each subproblem, or only those that later steps read.");
  }

  const Evidence& evidence_;
  const Function& function_;
  const Problem& problem_;
  const Source& source_;
  Words sentences_;
  std::string hint_;
};

}  // namespace

Wording wording_of(Cause cause, const Evidence& evidence, const Sample* sample,
                   const Solution& solution) {
  return Writer(evidence, solution).write(cause, sample);
}

}  // namespace memolab::cause
