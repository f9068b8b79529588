// Why a learner's own code is slow, from measurements.
#pragma once

#include "harness/cause/wording.hpp"
#include "harness/judge/judge.hpp"

namespace memolab::explain {

// What happened on the input that the user gave.
struct Trial {
  Input input;
  Value expected{};
  std::optional<Value> answer{};
  std::string failure{};  // If there is no answer.
  Seconds time{};
  std::string printed{};
};

struct Explanation {
  judge::Judgement about;  // Its verdict is AC unless a fault was seen.
  Source source{};
  cause::Cause cause = cause::Cause::kUnknown;
  Words sentences{};  // A wrong answer comes first.
  std::string next{};
  cause::Evidence evidence{};
  std::optional<Trial> trial{};
  std::optional<cause::Sample>
      sample{};  // On the user's input, or one of our choice.
  std::optional<cause::Sample> drawn{};  // On the user's, or a small one.
  trace::Tree tree{};                    // Of that.
};

struct Options {
  judge::Options judging{};
  std::optional<Words> input{};  // As typed.
  std::size_t most_drawn = 0;
  bool always_draws = false;
};

struct Result {
  std::vector<Explanation> explanations;
  bool isolated = true;

  bool has_finding() const;
};

// `about` says where the solution comes from.
Explanation explain(const Solution& solution, const std::optional<Input>& given,
                    const Options& options, const Progress& progress,
                    judge::Judgement about = {});

// Each attempt in a file.
Result explain(const std::string& file, const Options& options,
               const Progress& progress, const solutions::Warn& warn);

std::string title_of(const Explanation& one, const Result& result);
std::string trial_sentence(const Explanation& one);

std::string as_text(const Result& result, bool colour);
std::string as_dot(const Result& result);
std::string as_html(const Result& result);
Json as_json(const Result& result);

}  // namespace memolab::explain
