// Why a learner's own code is slow, from measurements.
#pragma once

#include "harness/base/json.hpp"
#include "harness/cause/marks.hpp"
#include "harness/explain/trying.hpp"
#include "harness/judge/judge.hpp"
#include "harness/own/task.hpp"
#include "harness/trace/tree.hpp"

namespace memolab::explain {

struct Explanation {
  judge::Judgement about;  // Its verdict is AC unless a fault was seen.
  Source source{};
  std::vector<Trial>
      trials{};  // On the user's inputs; one that fails comes first.
  std::size_t examples_right = 0, examples_tried = 0;  // The statement's.
  cause::Cause cause = cause::Cause::kUnknown;
  cause::Trouble trouble{};
  Words sentences{};  // A wrong answer comes first.
  Words advice{};     // What to do, and what that would gain.
  std::string next{};
  cause::Marks marks{};
  process::Limits limits{};
  cause::Evidence evidence{};
  std::optional<cause::Sample>
      sample{};  // On the user's input, or one of our choice.
  std::optional<cause::Sample> drawn{};  // On the user's, or a small one.
  trace::Tree tree{};                    // Of that.
  // A small input that shows the fault, if the user's own does not.
  std::optional<cause::Sample> telling{};
};

struct Options {
  languages::Settings settings{};
  std::size_t most_drawn = 0;
  bool always_draws = false;
};

struct Result {
  std::vector<Explanation> explanations;
  bool isolated = true;
  std::shared_ptr<const Problem> inferred{};
  std::size_t most_drawn = 0;

  bool has_finding() const;
};

// `about` says where the solution comes from.
Explanation explain(const Solution& solution, const Inputs& given,
                    const Options& options, const Progress& progress,
                    judge::Judgement about = {});

// Each attempt in a file.
Result explain(const own::Request& request, const Options& options,
               const Progress& progress, const languages::Warn& warn);

std::string title_of(const Explanation& one, const Result& result);
std::string trial_sentence(const Problem& problem, const Trial& trial);
Words notes_of(const Explanation& one);

std::string as_text(const Result& result, bool colour);
std::string as_dot(const Result& result);
std::string as_html(const Result& result);
Json as_json(const Result& result);

}  // namespace memolab::explain
