#include "harness/explain/explain.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/judge/shrink.hpp"
#include "harness/judge/test_plan.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/submissions.hpp"

namespace memolab::explain {
namespace {

using judge::FailedCase;
using process::Verdict;

// How it does on the problem's hard inputs.
struct Hardest {
  Input input;
  cause::Trouble trouble = cause::Trouble::kNone;
  std::string text{};
  std::optional<FailedCase> fault{};  // A failure of another kind.
};

// There is room to spare if it needs at most half of each limit. A learner is
// waiting, so nothing runs for much longer than it takes to see that.
Hardest try_hard_inputs(const Solution& solution,
                        const process::Limits& limits) {
  const Seconds wait =
      std::max(limits.cpu / 2, std::min(limits.cpu, Seconds(2)));
  judge::TestRunner runner(solution, process::judge_limits(wait, limits.memory),
                           no_progress);
  Hardest hardest{race_input(solution.problem)};
  Seconds longest{}, spent{};
  std::optional<FailedCase> fault;
  for (Input input : judge::test_plan_of(solution.problem).hard) {
    if (spent + 2 * longest > wait) break;
    judge::PassResult pass = runner.run({{input}});
    if (pass.failed && !pass.failed->ran_out() &&
        solution.problem.is_number_to_number()) {
      // A table of n + 1 cells crashes at the largest int before it can be too
      // large.
      fault = pass.failed;
      input = input_of_size(solution.problem, input.size - input.size / 4);
      pass = runner.run({{input}});
    }
    if (pass.failed) {
      if (!fault && !pass.failed->ran_out()) fault = pass.failed;
      const std::string what =
          pass.failed->failure.verdict == Verdict::kTLE && wait < limits.cpu
              ? fmt::format(
                    "it was stopped at half the time limit of {}; `judge` "
                    "waits for all of it",
                    format_time(limits.cpu))
              : pass.failed->failure.cause;
      return {input,
              cause::trouble_in(pass.failed->failure, pass.failed->outcome),
              fmt::format("On {}: {}.", abridged(input), what), fault};
    }
    const measure::TimedAnswer& answer = pass.answers.front();
    const cause::Trouble trouble =
        2 * answer.time > limits.cpu          ? cause::Trouble::kTime
        : 4 * answer.peak > 3 * limits.memory ? cause::Trouble::kMemory
                                              : cause::Trouble::kNone;
    spent += answer.time;
    if (answer.time + Seconds(0.01) < longest &&
        trouble == cause::Trouble::kNone)
      continue;
    longest = answer.time;
    hardest = {input, trouble,
               fmt::format("{}: on {} it takes {} of {}, and {} of {}.",
                           trouble == cause::Trouble::kNone
                               ? "It fits the limits with room to spare"
                               : "It is near the limits",
                           abridged(input), format_time(answer.time),
                           format_time(limits.cpu), format_bytes(answer.peak),
                           format_bytes(limits.memory))};
    if (trouble != cause::Trouble::kNone) break;
  }
  hardest.fault = fault;
  return hardest;
}

Trial try_input(const Solution& solution, const process::Limits& limits,
                const Input& input) {
  constexpr std::size_t kMostPrinted = 4000;
  Trial trial{input,
              solutions::expected_answers(solution.problem, {input}).front()};
  const auto replies = solutions::ask(
      solution, {.inputs = {input},
                 .limits = process::judge_limits(
                     std::min(limits.cpu, Seconds(2)), limits.memory),
                 .waits_for_the_end = true});
  trial.printed = replies.outcome.err.substr(0, kMostPrinted) +
                  (replies.outcome.err.size() > kMostPrinted ? "…" : "");
  if (replies.failure) {
    trial.failure =
        replies.failure->verdict == Verdict::kTLE
            ? "it was stopped after " + format_time(replies.outcome.cpu)
            : replies.failure->cause;
  }
  for (const measure::TimedAnswer& reply : replies.values) {
    trial.answer = reply.value;
    trial.time = reply.time;
  }
  return trial;
}

class Explainer {
 public:
  Explainer(const Solution& solution, const process::Limits& limits,
            const Options& options, Explanation& result)
      : solution_(solution),
        limits_(limits),
        options_(options),
        result_(result),
        brief_(solution, process::judge_limits(Seconds(0.5), limits.memory),
               no_progress) {}

  void run(const std::optional<Input>& given, const Progress& progress) {
    progress(0.2, "trying it");
    Hardest hardest;
    std::optional<FailedCase> fault;
    std::string why_unprobed;
    parallel_for(2, [&](std::size_t i) {
      if (i == 0) return void(hardest = try_hard_inputs(solution_, limits_));
      fault = judge::find_fault(brief_);
      if (given) result_.trial = try_input(solution_, limits_, *given);
      why_unprobed = cause::try_to_add_probes(solution_);
    });
    if (!fault) fault = hardest.fault;
    progress(0.6, "counting its calls");
    result_.evidence =
        cause::gather(solution_, why_unprobed, limits_, hardest.input,
                      hardest.trouble == cause::Trouble::kMemory);
    add_samples(given);
    const bool is_wrong = say_if_wrong(fault);
    result_.cause = cause_of(result_.evidence, hardest.trouble);
    if (is_wrong && (result_.cause == cause::Cause::kNone ||
                     result_.cause == cause::Cause::kUnknown)) {
      result_.cause = cause::Cause::kUnknown;
      return;
    }
    const cause::Sample* sample = result_.sample ? &*result_.sample : nullptr;
    const cause::Wording wording =
        wording_of(result_.cause, result_.evidence, sample, solution_);
    Words sentences = wording.sentences;
    const bool has_cause = result_.cause != cause::Cause::kNone &&
                           result_.cause != cause::Cause::kUnknown;
    sentences.insert(has_cause ? sentences.end() : sentences.begin(),
                     hardest.text);
    result_.sentences.insert(result_.sentences.end(), sentences.begin(),
                             sentences.end());
    result_.next = wording.next;
  }

 private:
  void add_samples(const std::optional<Input>& given) {
    const int line = result_.evidence.function.line;
    if (line == 0) return;
    const auto on = [&](const Input& input) {
      return cause::sample_on(solution_, limits_, line, input, Seconds(1.5));
    };
    if (!given) {
      result_.sample = result_.evidence.shown;
      if (options_.always_draws)
        result_.drawn = on(drawn_inputs(solution_.problem).front());
    } else if (result_.trial->answer) {
      result_.drawn = result_.sample = on(*given);
    }
    if (result_.drawn)
      result_.tree = trace::tree_by_arguments(result_.drawn->profile, line,
                                              options_.most_drawn);
  }

  bool say_if_wrong(std::optional<FailedCase> fault) {
    const std::optional<Trial>& trial = result_.trial;
    if (!fault && trial && trial->answer != trial->expected &&
        is_within_limits(solution_.problem, trial->input)) {
      fault = brief_.run({{trial->input}}).failed;
      if (fault && fault->ran_out()) fault.reset();
    }
    if (!fault) return false;
    fault = shrunk(brief_, *fault, Seconds(1));
    const judge::Diagnosis diagnosis =
        diagnose(brief_, *fault, false, Seconds(1));
    result_.about.verdict = diagnosis.verdict;
    result_.about.line = diagnosis.line;
    result_.about.input = fault->input;
    result_.sentences = {diagnosis.verdict == Verdict::kJE
                             ? "It can't be run here."
                             : "It is wrong, which comes before its speed.",
                         diagnosis.detail};
    return true;
  }

  const Solution& solution_;
  process::Limits limits_;
  const Options& options_;
  Explanation& result_;
  judge::TestRunner brief_;
};

}  // namespace

bool Result::has_finding() const {
  return std::any_of(explanations.begin(), explanations.end(), [](auto& one) {
    return one.cause != cause::Cause::kNone;
  });
}

Explanation explain(const Solution& solution, const std::optional<Input>& given,
                    const Options& options, const Progress& progress,
                    judge::Judgement about) {
  about.problem = &solution.problem;
  about.verdict = Verdict::kAC;
  Explanation explanation{std::move(about), solution.source};
  Explainer(solution, options.judging.settings.limits_for(solution), options,
            explanation)
      .run(given, progress);
  return explanation;
}

Result explain(const std::string& file, const Options& options,
               const Progress& progress, const solutions::Warn& warn) {
  if (fs::is_directory(file))
    throw BadInput(file + " is a folder",
                   "one file; memolab judge takes a folder");
  const std::vector<solutions::Submission> submissions =
      solutions::find_submissions({file}).found;
  const solutions::Settings& settings = options.judging.settings;
  // Bad input is refused before any work.
  const auto input_for = [&](const Problem& problem) -> std::optional<Input> {
    if (!options.input) return std::nullopt;
    const Input input =
        parse_input(problem, *options.input, "memolab explain " + file);
    solutions::require_declared_types(problem, input);
    solutions::require_room(*solutions::reference_of(problem), input);
    return input;
  };
  Result result{{}, check_isolation(settings, warn)};
  require_tools(submissions);
  for (const solutions::Submission& submission : submissions) {
    progress(0, "compiling");
    judge::for_each_attempt(
        submission, settings,
        [&](const solutions::Attempt& attempt, judge::Judgement& about) {
          const std::optional<Input> given = input_for(*attempt.problem);
          result.explanations.push_back(
              explain(*attempt.build(), given, options, progress, about));
        },
        [&](const judge::Judgement& refused) {
          result.explanations.push_back(
              {.about = refused,
               .source = submission.source,
               .sentences = {"It can't be run.", refused.detail}});
        });
  }
  return result;
}

}  // namespace memolab::explain
