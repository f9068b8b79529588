#include "harness/folder/making.hpp"

#include <fmt/format.h>

#include <climits>
#include <cmath>

#include "harness/catalog/inputs.hpp"
#include "harness/folder/hardest.hpp"
#include "harness/inferred/candidates.hpp"
#include "harness/input/printed.hpp"
#include "harness/languages/methods.hpp"
#include "harness/own/cases.hpp"
#include "harness/process/parallel.hpp"
#include "harness/solutions/oracle.hpp"

namespace memolab::folder {
namespace {

constexpr std::size_t kSmallKept = 160, kLightKept = 320, kLargeKept = 8;
constexpr int kGeneratorSeeds = 100;
constexpr const char* kIfItFails =
    "mend it or, if the problem does not allow that input, add the limit that "
    "it breaks";

void append(Inputs& inputs, const Inputs& more) {
  inputs.insert(inputs.end(), more.begin(), more.end());
}

Inputs inputs_of(const std::vector<Case>& cases) {
  Inputs inputs;
  for (const Case& one : cases) inputs.push_back(one.input);
  return inputs;
}

// A type that is too narrow would make its answers wrong, and then those of a
// right solution.
void require_wide_types(const Contents& contents) {
  const Problem& problem = contents.problem;
  if (problem.is_program()) return;
  const Member& reference = contents.reference();
  reference.built();
  std::vector<Type> declared;
  try {
    declared = languages::declared_types(reference);
  } catch (const BadInput& error) {
    throw BadInput(reference.path() + " can't be run: " + error.what());
  }
  const auto is_narrow = [](Type type) {
    return type.scalar == Value::kNumber && type.largest == INT_MAX &&
           type.form == Type::kPlain;
  };
  for (std::size_t i = 0; i < problem.parameters.size(); ++i) {
    const auto& [least, most] = problem.parameters[i].values;
    if (is_narrow(declared[i]) && (most > INT_MAX || least < INT_MIN))
      throw BadInput(
          fmt::format("{} takes {} as an int, but the limits allow more",
                      reference.path(), problem.parameters[i].name),
          "a 64-bit type, or lower limits");
  }
  if (contents.promised_answer > 0 && is_narrow(declared.back()))
    throw BadInput(
        fmt::format("{} returns an int, so it can't tell which inputs keep the "
                    "promise that the answer fits one",
                    reference.path()),
        "let it work in 64 bits, or add a solution in Python after it");
}

class TestMaker {
 public:
  explicit TestMaker(const Contents& contents)
      : contents_(contents), problem_(contents.problem) {}

  Tests make(const Progress& progress) {
    progress(0, "trying the examples");
    require_wide_types(contents_);
    hold_to(contents_.examples);
    hold_to(contents_.fixed);
    progress(0.1, "making the tests");
    inferred::Candidates all = candidates();
    double done = 0.1;
    for (Inputs* group :
         {&all.small, &all.light, &all.edges, &all.heavy, &all.largest}) {
      progress(done += 0.1, "working out the answers");
      answer(*group);
    }
    if (all.largest.empty()) all.largest = all.heavy;
    if (all.largest.empty() || all.light.size() + all.small.size() == 0) {
      throw BadInput(
          fmt::format(
              "{}: too few of the inputs that were made keep all the limits",
              (contents_.manifest.folder / kManifest).string()),
          "add a generator, which makes valid ones");
    }
    progress(0.8, "finding the hardest inputs");
    tests_.small = inputs_of(contents_.examples);
    append(tests_.small, varied(all.small, kSmallKept));
    tests_.edges = inputs_of(contents_.fixed);
    append(tests_.edges, all.edges);
    tests_.large = varied(hardest_among(all.largest, contents_), kLargeKept);
    tests_.seeded = domain_of(problem_).listed;
    answer(tests_.seeded);
    for (const Inputs& more :
         {varied(all.light, kLightKept), all.heavy, all.largest})
      append(tests_.seeded, more);
    for (Inputs* group : {&tests_.small, &tests_.seeded}) {
      const std::set<Input> distinct(group->begin(), group->end());
      group->assign(distinct.begin(), distinct.end());
    }
    if (tests_.edges.empty())
      tests_.edges = sample_of(tests_.seeded, kLargeKept);
    return tests_;
  }

 private:
  void hold_to(const std::vector<Case>& cases) {
    const Inputs inputs = inputs_of(cases);
    if (const Inputs valid = contents_.validator
                                 ? kept_by(*contents_.validator, inputs)
                                 : inputs;
        valid != inputs) {
      const auto refused =
          std::mismatch(valid.begin(), valid.end(), inputs.begin()).second;
      throw BadInput(cases[refused - inputs.begin()].origin +
                         ": the validator refuses this input",
                     "mend the one or the other");
    }
    const Values answers = contents_.reference().answers(inputs, "mend it");
    std::vector<Claim> claims;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      claims.push_back(
          {inputs[i], cases[i].answer.value_or(answers[i]), answers[i]});
      tests_.answers[inputs[i].arguments] = answers[i];
    }
    const std::vector<bool> is_right = problem_.are_right(claims);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (is_right[i]) continue;
      throw BadInput(
          fmt::format("{}: the answer is given as {}, but {} gives {}",
                      cases[i].origin,
                      shown_answer(problem_, claims[i].expected),
                      contents_.reference().traits.name,
                      shown_answer(problem_, answers[i])),
          "mend the one that is wrong. If both are right, add answers = "
          "\"any-order\" or a checker");
    }
  }

  inferred::Candidates candidates() const {
    inferred::Candidates all;
    if (contents_.why_not_from_limits.empty()) {
      all = candidates_from(*contents_.maker.generator);
      for (Inputs* group :
           {&all.small, &all.edges, &all.largest, &all.light, &all.heavy}) {
        for (Input& input : *group)
          input = contents_.maker.as_asked(input).value();
        if (contents_.validator) *group = kept_by(*contents_.validator, *group);
      }
    } else {
      sort_into(all, inputs_of(contents_.fixed));
    }
    if (!contents_.generator) return all;
    std::vector<Case> generated;
    for (const auto& written :
         own::generated_by(contents_.generator->path(), contents_.settings,
                           kGeneratorSeeds, process::kForever))
      generated.push_back(contents_.case_of(written));
    const Inputs inputs = inputs_of(generated);
    sort_into(all, contents_.validator ? kept_by(*contents_.validator, inputs)
                                       : inputs);
    return all;
  }

  // Of inputs that come shortest first, a quarter count as small and a quarter
  // as large.
  static void sort_into(inferred::Candidates& all, const Inputs& inputs) {
    const auto quarter = (std::ssize(inputs) + 3) / 4;
    append(all.small, {inputs.begin(), inputs.begin() + quarter});
    append(all.largest,
           {inputs.rbegin(), inputs.rbegin() + std::min<std::ptrdiff_t>(
                                                   quarter, 2 * kLargeKept)});
    append(all.light, inputs);
  }

  // Drops those whose answer is larger than is promised.
  void answer(Inputs& inputs) {
    std::vector<Inputs> shares(core_count());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (!tests_.answers.contains(inputs[i].arguments))
        shares[i % shares.size()].push_back(inputs[i]);
    }
    std::vector<Values> answers(shares.size());
    parallel_for(shares.size(), [&](std::size_t i) {
      answers[i] = contents_.reference().answers(shares[i], kIfItFails);
    });
    for (std::size_t i = 0; i < shares.size(); ++i) {
      for (std::size_t k = 0; k < shares[i].size(); ++k)
        tests_.answers[shares[i][k].arguments] = answers[i][k];
    }
    std::erase_if(inputs, [&](const Input& input) {
      const Value& answer = tests_.answers.at(input.arguments);
      if (contents_.promised_answer > 0 &&
          exceeds(answer, contents_.promised_answer))
        return true;
      if (has_type(answer, problem_.answer_type)) return false;
      throw BadInput(fmt::format("{}: on {} it returns {}, which is not {}",
                                 contents_.reference().path(),
                                 with_names(problem_, input), abridged(answer),
                                 exceeds(answer, LLONG_MAX)
                                     ? "within 64 bits"
                                     : type_text(problem_.answer_type)),
                     exceeds(answer, LLONG_MAX)
                         ? "lower limits, or the limit 'The answer fits in a "
                           "64-bit integer'"
                         : kIfItFails);
    });
  }

  // Random inputs mostly have one answer, such as false, so the answers take
  // turns.
  Inputs varied(const Inputs& inputs, std::size_t most) const {
    std::map<Value, std::size_t> times_seen;
    std::multimap<std::size_t, const Input*> turns;
    for (const Input& input : inputs)
      turns.emplace(times_seen[tests_.answers.at(input.arguments)]++, &input);
    Inputs chosen;
    for (const auto& [turn, input] : turns) {
      if (chosen.size() < most) chosen.push_back(*input);
    }
    return chosen;
  }

  const Contents& contents_;
  const Problem& problem_;
  Tests tests_;
};

}  // namespace

Tests make_tests(const Contents& contents, const Progress& progress) {
  return TestMaker(contents).make(progress);
}

Inputs allowed_among(const Contents& contents, Inputs inputs) {
  if (contents.problem.is_program() ||
      (!contents.validator && !contents.why_not_from_limits.empty()))
    return {};  // Nothing can tell.
  if (contents.validator) inputs = kept_by(*contents.validator, inputs);
  if (contents.promised_answer == 0) return inputs;
  const Values answers = solutions::expected_answers(contents.problem, inputs);
  Inputs kept;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (!exceeds(answers[i], contents.promised_answer))
      kept.push_back(inputs[i]);
  }
  return kept;
}

}  // namespace memolab::folder
