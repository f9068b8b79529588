#include "harness/versus/stress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "harness/catalog/simpler.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/versus/batches.hpp"

namespace memolab::versus {
namespace {

// With neither, it was not asked, or could not afford the input.
struct Reply {
  std::optional<Value> answer{};
  std::string failure{};
};
using Replies = std::vector<Reply>;

// No method is slow on it, unless it never ends.
bool is_tiny(const Value& value) {
  constexpr std::int64_t kMost = 6;
  return std::abs(value.number) <=
             (value.kind == Value::kNumber ? 2 * kMost : kMost) &&
         std::all_of(value.items.begin(), value.items.end(), is_tiny);
}

class Stresser {
 public:
  Stresser(const own::Task& task, const StressOptions& options)
      : problem_(task.problem()),
        options_(options),
        result_{&problem_, options.freedom.value_or(
                               problem_.inferred ? problem_.inferred->freedom
                                                 : Freedom::kNone)} {
    for (const own::Entry& entry : task.entries) {
      result_.tallies.push_back(
          {.name = entry.name,
           .left_out = entry.rejected ? "it can't be run: " +
                                            std::string(entry.rejected->what())
                                      : ""});
      result_.has_rejected |= entry.rejected.has_value();
      solutions_.push_back(entry.solution.get());
    }
  }

  Stress run(const Inputs& given, const Progress& progress) {
    Batch examples = problem_.inferred ? problem_.inferred->examples : Batch{};
    for (const Input& input : problem_.inferred ? Inputs{} : given)
      examples.push_back({input});
    try_batch(examples, false);
    // Even then, a smaller input may show the same.
    const std::optional<Difference> on_example =
        std::exchange(result_.difference, {});
    for (int i = 0; options_.generates && i < kBatches && !result_.difference;
         ++i) {
      if (on_example && (i > 0 || on_example->expected)) break;
      progress(static_cast<double>(i) / kBatches, "comparing their answers");
      result_.generated = true;
      try_batch(batch_of(problem_, i, options_.effort), true);
    }
    if (on_example &&
        (!result_.difference || !result_.difference->doubt.empty()))
      result_.difference = on_example;
    if (!result_.difference) return result_;
    Difference& difference = *result_.difference;
    if (!difference.expected && !problem_.is_program() &&
        difference.doubt.empty() && !difference.needs_others)
      shrink(difference);
    if (solutions::has_reference(problem_))
      difference.expected =
          solutions::expected_answers(problem_, {difference.input}).front();
    return result_;
  }

 private:
  // It goes on after a failure, a few times. `left_out` says why it stopped
  // early.
  Replies replies_of(const Solution& solution, const Batch& batch,
                     bool is_generated, std::string& left_out) const {
    constexpr int kMostRestarts = 6;
    constexpr Seconds kShortWait{1};
    process::Limits limits = options_.settings.limits_for(solution);
    if (is_generated)
      limits = process::judge_limits(std::min(limits.cpu, kShortWait),
                                     limits.memory);
    Replies replies;
    for (int restarts = 0;
         replies.size() < batch.size() && restarts <= kMostRestarts;
         ++restarts) {
      measure::Questions questions{
          {},
          limits,
          is_generated ? kShortWait * options_.effort / 4 : process::kForever};
      for (std::size_t i = replies.size(); i < batch.size(); ++i)
        questions.inputs.push_back(batch[i].input);
      const solutions::Answers answers = solutions::ask(solution, questions);
      for (const measure::TimedAnswer& answer : answers.values)
        replies.push_back({answer.value});
      if (!answers.failure) break;
      const Input& input = batch[replies.size()].input;
      const bool is_too_slow =
          answers.ran_out() &&
          (problem_.is_program() ? input.size > 2 || input.size == 0
                                 : !is_tiny(list_of(input.arguments)));
      replies.push_back(
          {{},
           is_too_slow ? ""
                       : answers.failure->cause + place_of(solution, answers)});
      if (is_too_slow && is_generated)
        left_out = fmt::format("at size {} it is {}", format_count(input.size),
                               answers.failure->cause);
      if (answers.ran_out() && is_generated) break;
    }
    replies.resize(batch.size());
    return replies;
  }

  static std::string place_of(const Solution& solution,
                              const solutions::Answers& answers) {
    const int line = answers.finding ? answers.finding->line : 0;
    return line > 0 ? ", at " + solution.source.place(line, line) : "";
  }

  // By input, and then by solution.
  std::vector<Replies> ask_all(const Batch& batch, bool is_generated,
                               std::vector<Tally>& tallies) const {
    std::vector<Replies> all(batch.size(), Replies(solutions_.size()));
    parallel_for(solutions_.size(), [&](std::size_t s) {
      if (!tallies[s].left_out.empty()) return;
      const Replies own =
          replies_of(*solutions_[s], batch, is_generated, tallies[s].left_out);
      for (std::size_t i = 0; i < batch.size(); ++i) all[i][s] = own[i];
    });
    return all;
  }

  bool outgrows_its_type(const Replies& replies) const {
    const Type type = problem_.answer_type;
    return problem_.inferred && type.scalar == Value::kNumber &&
           type.form != Type::kUndeclared &&
           std::any_of(replies.begin(), replies.end(), [&](auto& reply) {
             return reply.answer && exceeds(*reply.answer, type.largest);
           });
  }

  std::optional<Difference> difference_in(const Example& example,
                                          const Replies& replies) const {
    Difference difference{example.input, {}, example.answer};
    std::vector<const Reply*> firsts;
    bool has_answer = false, misses_example = false;
    for (std::size_t s = 0; s < replies.size(); ++s) {
      const Reply& reply = replies[s];
      if (!reply.answer && reply.failure.empty()) continue;
      has_answer |= reply.answer.has_value();
      misses_example |=
          example.answer &&
          (!reply.answer ||
           !problem_.agree(*reply.answer, *example.answer, result_.freedom));
      const auto same =
          std::find_if(firsts.begin(), firsts.end(),
                       [&](const Reply* first) {
                         return first->answer && reply.answer
                                    ? problem_.agree(*first->answer,
                                                     *reply.answer,
                                                     result_.freedom)
                                    : first->failure == reply.failure;
                       }) -
          firsts.begin();
      if (same == std::ssize(firsts)) {
        firsts.push_back(&reply);
        difference.opinions.push_back(
            {reply.answer ? said(*reply.answer) : "fails: " + reply.failure,
             {}});
      }
      difference.opinions[same].who.push_back(result_.tallies[s].name);
    }
    if (!misses_example &&
        (!has_answer || firsts.size() < 2 || outgrows_its_type(replies)))
      return std::nullopt;
    std::stable_sort(difference.opinions.begin(), difference.opinions.end(),
                     [](auto& one, auto& other) {
                       return one.who.size() > other.who.size();
                     });
    if (problem_.inferred && problem_.inferred->has_several_answers &&
        !options_.freedom &&
        std::all_of(firsts.begin(), firsts.end(),
                    [](const Reply* first) { return first->answer; }))
      difference.doubt =
          "The statement allows several answers. If any of the same length "
          "will do, add --answers any-longest.";
    return difference;
  }

  std::string said(const Value& answer) const {
    return (problem_.is_program() ? "prints " : "returns ") +
           shown_answer(problem_, answer);
  }

  std::optional<Difference> alone(const Example& example) const {
    std::vector<Tally> tallies = tallies_before_;
    return difference_in(example, ask_all({example}, true, tallies)[0]);
  }

  void count(const Example& example, const Replies& replies) {
    const auto answered =
        std::count_if(replies.begin(), replies.end(),
                      [](auto& reply) { return reply.answer; });
    const auto failed =
        std::count_if(replies.begin(), replies.end(),
                      [](auto& reply) { return !reply.failure.empty(); });
    result_.all_failed += answered == 0 && failed > 0;
    if (answered == 0 || answered + failed + example.answer.has_value() < 2)
      return;
    if (outgrows_its_type(replies)) return void(++result_.too_large);
    const std::int64_t size = example.input.size;
    result_.smallest =
        result_.inputs++ == 0 ? size : std::min(result_.smallest, size);
    result_.largest = std::max(result_.largest, size);
    for (std::size_t s = 0; s < replies.size(); ++s) {
      if (!replies[s].answer && replies[s].failure.empty()) continue;
      ++result_.tallies[s].inputs;
      result_.tallies[s].largest = std::max(result_.tallies[s].largest, size);
    }
  }

  void try_batch(const Batch& batch, bool is_generated) {
    tallies_before_ = result_.tallies;
    const auto running =
        std::count_if(tallies_before_.begin(), tallies_before_.end(),
                      [](auto& tally) { return tally.left_out.empty(); });
    if (is_generated && running < 2) return;
    const std::vector<Replies> all =
        ask_all(batch, is_generated, result_.tallies);
    for (std::size_t i = 0; i < batch.size() && !result_.difference; ++i) {
      count(batch[i], all[i]);
      for (std::size_t s = 0; !is_generated && s < solutions_.size(); ++s)
        result_.tallies[s].unanswered += solutions_[s] != nullptr &&
                                         !all[i][s].answer &&
                                         all[i][s].failure.empty();
      std::optional<Difference>& found = result_.difference =
          difference_in(batch[i], all[i]);
      if (!found || !is_generated) continue;
      found->needs_others = !alone(batch[i]);
      if (problem_.inferred && !problem_.inferred->unread.empty())
        found->doubt =
            "That input may break a limit that was not understood. If it does "
            "not, one of them is wrong.";
    }
  }

  void shrink(Difference& difference) const {
    constexpr std::size_t kMostAtOnce = 300;
    const auto deadline = std::chrono::steady_clock::now() + Seconds(2);
    for (bool is_smaller = true;
         is_smaller && std::chrono::steady_clock::now() < deadline;) {
      Batch batch;
      for (const Input& input : simpler_inputs(problem_, difference.input)) {
        if (batch.size() < kMostAtOnce) batch.push_back({input});
      }
      std::vector<Tally> tallies = tallies_before_;
      const std::vector<Replies> all = ask_all(batch, true, tallies);
      is_smaller = false;
      for (std::size_t i = 0; i < batch.size() && !is_smaller; ++i) {
        const std::optional<Difference> found =
            difference_in(batch[i], all[i]) ? alone(batch[i]) : std::nullopt;
        is_smaller = found.has_value();
        if (found) difference = *found;
      }
    }
  }

  const Problem& problem_;
  const StressOptions& options_;
  Stress result_;
  std::vector<const Solution*> solutions_;  // Null for one that can't be run.
  std::vector<Tally> tallies_before_;       // The latest batch.
};

}  // namespace

Stress stress(const own::Task& task, const Inputs& given,
              const StressOptions& options, const Progress& progress) {
  return Stresser(task, options).run(given, progress);
}

}  // namespace memolab::versus
