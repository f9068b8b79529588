#include "harness/explain/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>

#include "harness/catalog/inputs.hpp"
#include "harness/cause/wording.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/timing/estimate.hpp"

namespace memolab::explain {
namespace {

using cause::Cause;
using cause::Trouble;
using process::Verdict;

class Explainer {
 public:
  Explainer(const Solution& solution, const Options& options,
            Explanation& result)
      : solution_(solution),
        problem_(solution.problem),
        limits_(options.settings.limits_for(solution)),
        options_(options),
        result_(result),
        evidence_(result.evidence) {}

  void run(const Inputs& given, const Progress& progress) {
    result_.limits = limits_;
    progress(0.2, "trying it");
    std::string why_unprobed;
    const auto gather = [&] {
      evidence_ = cause::gather(solution_, why_unprobed, limits_);
    };
    // The judge's tests take as long as all the measuring, and examples no
    // time.
    parallel_for(2, [&](std::size_t i) {
      if (i == 0) return problem_.is_guessed() ? try_examples() : run_tests();
      why_unprobed = cause::try_to_add_probes(solution_);
      if (!problem_.is_guessed()) gather();
    });
    progress(0.4, "counting its steps");
    if (problem_.is_guessed()) gather();
    progress(0.7, "trying the large inputs");
    try_given(given);
    if (const auto spoilt =
            problem_.is_guessed()
                ? spoilt_by_earlier_calls(solution_, limits_, evidence_)
                : std::nullopt)
      note_fault(spoilt->fault, spoilt->input);
    if (problem_.is_guessed() && result_.trouble.kind == Trouble::kNone)
      try_largest();
    if (result_.trouble.kind == Trouble::kMemory)
      add_peaks(solution_, limits_, evidence_);
    add_samples();
    try_memo();
    conclude();
    draw();
  }

 private:
  // Or its cause is known already, and waiting would add nothing.
  bool is_hopeless(const Input& input) const {
    if (evidence_.memo) return true;
    const auto estimate = timing::estimate_from(problem_, evidence_.timed,
                                                evidence_.times, input);
    return estimate && estimate->low > std::log10(limits_.cpu.count());
  }

  // The first is kept.
  void note_fault(const std::optional<judge::Diagnosis>& fault,
                  const Input& input) {
    if (!fault || !result_.sentences.empty()) return;
    result_.about.verdict = fault->verdict;
    result_.about.line = fault->line;
    result_.about.input = input;
    result_.sentences = {fault->verdict == Verdict::kJE
                             ? "It can't be run here."
                             : "It is wrong, which comes before its speed.",
                         fault->detail};
  }

  void run_tests() {
    const Tested tested = test_quickly(solution_, limits_);
    note_fault(tested.fault, tested.faulty_input);
    result_.trouble = tested.trouble;
    outcome_ = tested.text;
  }

  void try_examples() {
    for (const Example& example : problem_.inferred->examples) {
      if (!example.answer) continue;
      const Trial trial = try_input(solution_, limits_, example, true);
      ++result_.examples_tried;
      result_.examples_right +=
          trial.answer && problem_.agree(*trial.answer, *example.answer,
                                         problem_.inferred->freedom);
      note_fault(trial.fault, trial.input);
      if (trial.trouble.kind == Trouble::kNone) continue;
      result_.trouble = trial.trouble;
      outcome_ = trial_sentence(problem_, trial);
      return;
    }
  }

  void try_given(const Inputs& given) {
    for (const Input& input : given) {
      Example example{input};
      if (solutions::has_reference(problem_))
        example.answer = solutions::expected_answers(problem_, {input}).front();
      const Trial trial =
          try_input(solution_, limits_, example, is_hopeless(input));
      const bool counts =
          problem_.is_guessed() || is_within_limits(problem_, input);
      if (counts) note_fault(trial.fault, input);
      const bool is_first_trouble = counts &&
                                    trial.trouble.kind != Trouble::kNone &&
                                    result_.trouble.kind == Trouble::kNone;
      if (is_first_trouble) {
        result_.trouble = trial.trouble;
        outcome_.clear();
      }
      result_.trials.insert(
          is_first_trouble ? result_.trials.begin() : result_.trials.end(),
          trial);
    }
  }

  void try_largest() {
    const Inference& inference = *problem_.inferred;
    // An early exit may hide a shape's cost at the smaller sizes, so while
    // there is time the others are tried too.
    constexpr Seconds kBudget{1.2};
    const auto deadline = std::chrono::steady_clock::now() + kBudget;
    std::vector<std::size_t> shapes = evidence_.costliest_shapes;
    for (std::size_t shape = inference.largest.size(); shape-- > 0;)
      shapes.push_back(shape);
    std::set<Input> tried;
    std::optional<Trial> slowest;
    for (std::size_t i = 0; !inference.largest.empty() && i < shapes.size();
         ++i) {
      if (slowest && std::chrono::steady_clock::now() > deadline) break;
      const std::optional<Input> input = inference.largest[shapes[i]]();
      if (!input || !tried.insert(*input).second) continue;
      const Trial trial =
          try_input(solution_, limits_, {*input}, is_hopeless(*input));
      if (!slowest || !slowest->answer ||
          trial.trouble.kind != Trouble::kNone || trial.time > slowest->time)
        slowest = trial;
      if (trial.trouble.kind != Trouble::kNone) break;
    }
    if (!slowest && evidence_.memo) return;  // Repeats are a fault at any size.
    if (!slowest) {
      outcome_ = result_.examples_tried == 0
                     ? "No limits are known, so nothing says how large an "
                       "input can be. --statement gives them."
                     : "Not all limits are known, so the largest inputs were "
                       "not tried.";
      return;
    }
    result_.trouble = slowest->trouble;
    largest_ = slowest->input;
    is_unclear_ = slowest->fault.has_value();
    outcome_ = fmt::format(
        "At the limits, with {}{} {}.", with_names(problem_, slowest->input),
        slowest->trouble.kind == Trouble::kNone ||
                slowest->trouble.kind == Trouble::kTime
            ? ","
            : ":",
        slowest->answer
            ? fmt::format("it takes {} of {}, and {} of {}",
                          format_time(slowest->time), format_time(limits_.cpu),
                          format_bytes(slowest->peak),
                          format_bytes(limits_.memory))
        : is_unclear_
            ? "it fails (" + slowest->failure +
                  "), though that input may break a rule of the problem"
            : slowest->failure);
    if (slowest->answer && tried.size() > 1)
      outcome_ += fmt::format(
          " That is the slowest of {} tried; a worse one may exist.",
          count_of(tried.size(), "input"));
  }

  std::vector<cause::Sample> recorded(const Inputs& inputs) const {
    return cause::recorded_on(solution_, limits_, evidence_.function.line,
                              inputs, Seconds(1.5));
  }

  void add_samples() {
    if (evidence_.function.line == 0) return;
    if (result_.trials.empty()) {
      if (!evidence_.recorded.empty()) result_.sample = evidence_.recorded[0];
    } else if (result_.trials[0].answer) {
      for (const cause::Sample& own : recorded({result_.trials[0].input}))
        result_.drawn = result_.sample = own;
      // The user's own input is the best evidence, if it shows the repeats.
      if (const auto& own = result_.sample;
          evidence_.memo && own &&
          own->profile.calls.size() == own->own.calls &&
          own->repeats.arguments_name_it && own->repeats.factor() >= 2)
        evidence_.recorded.insert(evidence_.recorded.begin(), *own);
    }
  }

  bool shows_the_fault(const cause::Sample& sample) const {
    const cause::Repeats& repeats = sample.repeats;
    if (result_.cause == Cause::kWideKey) return !repeats.carried.empty();
    return result_.cause != Cause::kRepeatsWork ||
           repeats.solved > repeats.distinct;
  }

  // Of those that show the fault, the largest that is easily drawn, or else the
  // smallest.
  std::optional<cause::Sample> telling_sample() const {
    constexpr std::uint64_t kEasilyDrawn = 40, kQuicklyRecorded = 2000;
    Inputs inputs;
    for (const cause::Sample& sample : evidence_.series) {
      if (inputs.empty() || sample.own.calls <= kQuicklyRecorded)
        inputs.push_back(sample.input);
      if (sample.own.calls > kQuicklyRecorded) break;
    }
    std::vector<cause::Sample> samples = recorded(inputs);
    samples.insert(samples.end(), evidence_.recorded.begin(),
                   evidence_.recorded.end());
    std::stable_sort(
        samples.begin(), samples.end(),
        [](auto& one, auto& other) { return one.own.calls < other.own.calls; });
    std::optional<cause::Sample> best;
    for (const cause::Sample& sample : samples) {
      if (shows_the_fault(sample) &&
          (!best || (sample.own.calls <= kEasilyDrawn &&
                     sample.own.calls > best->own.calls)))
        best = sample;
    }
    return best;
  }

  void draw() {
    const int line = evidence_.function.line;
    std::optional<cause::Sample>& drawn = result_.drawn;
    if (line > 0 && options_.always_draws &&
        !(drawn && shows_the_fault(*drawn)))
      (drawn ? result_.telling : drawn) = telling_sample();
    if (drawn)
      result_.tree =
          trace::tree_by_arguments(drawn->profile, line, options_.most_drawn);
  }

  void try_memo() {
    if (!evidence_.memo) return;
    if (!result_.trials.empty()) {
      const Trial& own = result_.trials[0];
      try_memo_on(solution_, limits_, own.input, evidence_);
      const cause::Sample& tried = evidence_.memo->largest;
      if (own.answer && tried.input == own.input &&
          !problem_.agree(tried.profile.value, *own.answer))
        evidence_.memo.reset();
    } else if (largest_ || result_.trouble.kind != Trouble::kNone) {
      try_memo_on(solution_, limits_, largest_.value_or(result_.trouble.input),
                  evidence_);
    }
  }

  std::string memo_sentence() const {
    const cause::Sample& tried = evidence_.memo->largest;
    const bool is_own =
        !result_.trials.empty() && result_.trials[0].input == tried.input;
    // On a tiny input the counters cost more than the memo saves.
    const bool is_quicker = !is_own || !result_.trials[0].answer ||
                            tried.profile.time < result_.trials[0].time;
    return fmt::format(
        "A trial memo on a copy of your code changed none of {}. With it, {} "
        "takes {}{}, and the answer is {}.",
        count_of(evidence_.memo->inputs_compared, "answer"),
        is_own ? "your input" : with_names(problem_, tried.input),
        count_of(tried.own.calls, "call"),
        is_quicker ? " and under " + format_time(tried.profile.time) : "",
        shown_answer(problem_, tried.profile.value));
  }

  void conclude() {
    const bool is_wrong = !result_.sentences.empty();
    Cause& cause = result_.cause = cause_of(evidence_, result_.trouble);
    const bool has_cause = cause != Cause::kNone && cause != Cause::kUnknown;
    if (!has_cause && is_wrong) {
      cause = Cause::kUnknown;
      return;
    }
    const cause::Wording wording =
        wording_of(cause, evidence_, result_.trouble, solution_);
    Words sentences = wording.sentences;
    if (!outcome_.empty())
      sentences.insert(
          has_cause || (problem_.is_guessed() && cause == Cause::kNone)
              ? sentences.end()
              : sentences.begin(),
          outcome_);
    result_.sentences.insert(result_.sentences.end(), sentences.begin(),
                             sentences.end());
    if (!wording.advice.empty()) result_.advice.push_back(wording.advice);
    if (cause != Cause::kRepeatsWork) evidence_.memo.reset();
    if (evidence_.memo) result_.advice.push_back(memo_sentence());
    result_.next = wording.next;
    result_.marks = wording.marks;
    if (cause == Cause::kNone && is_unclear_) cause = Cause::kUnknown;
  }

  const Solution& solution_;
  const Problem& problem_;
  process::Limits limits_;
  const Options& options_;
  Explanation& result_;
  cause::Evidence& evidence_;
  std::string outcome_;  // How it does on the hardest inputs.
  std::optional<Input> largest_;
  bool is_unclear_ = false;
};

}  // namespace

bool Result::has_finding() const {
  return std::any_of(explanations.begin(), explanations.end(),
                     [](auto& one) { return one.cause != Cause::kNone; });
}

Explanation explain(const Solution& solution, const Inputs& given,
                    const Options& options, const Progress& progress,
                    judge::Judgement about) {
  about.problem = &solution.problem;
  about.verdict = Verdict::kAC;
  about.notes = solution.notes;
  Explanation explanation{std::move(about), solution.source};
  Explainer(solution, options, explanation).run(given, progress);
  return explanation;
}

Result explain(const own::Request& request, const Options& options,
               const Progress& progress, const languages::Warn& warn) {
  if (fs::is_directory(request.files.at(0)))
    throw BadInput(request.files[0] + " is a folder",
                   "one file; memolab judge takes a folder");
  progress(0, "compiling");
  const own::Task task = load(request, warn);
  Result result{{}, task.isolated, task.inferred, options.most_drawn};
  for (const own::Entry& entry : task.entries) {
    const languages::Submission& submission = entry.submission;
    judge::Judgement about{.file = submission.file,
                           .language = submission.language != nullptr
                                           ? submission.language->name
                                           : submission.other_language,
                           .class_name = entry.attempt.class_name,
                           .class_line = entry.attempt.line,
                           .problem = entry.attempt.problem};
    if (entry.solution) {
      result.explanations.push_back(
          explain(*entry.solution, inputs_for(entry.solution->problem, request),
                  options, progress, about));
      continue;
    }
    about.verdict = entry.rejected->verdict;
    about.line = entry.rejected->line;
    result.explanations.push_back(
        {.about = about,
         .source = submission.source,
         .sentences = {"It can't be run.", entry.rejected->what()}});
  }
  return result;
}

}  // namespace memolab::explain
