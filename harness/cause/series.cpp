#include "harness/cause/series.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <map>
#include <set>

#include "harness/catalog/inputs.hpp"

namespace memolab::cause {
namespace {

// Close together where an exponential still finishes.
std::int64_t size_after(std::int64_t size) {
  if (size < 24) return size + (size < 12 ? 1 : 2);
  return std::has_single_bit(static_cast<std::uint64_t>(size))
             ? size + size / 2
             : size + size / 3;
}

std::int64_t cells_in(const Values& values) {
  std::int64_t cells = 0;
  for (const Value& value : values)
    cells += std::max<std::int64_t>(std::ssize(value.text), 1) +
             cells_in(value.items);
  return cells;
}

// A hard input with its size cut down: a fault may need its other arguments.
Values cut_down(const Input& target, std::int64_t size) {
  Values arguments = target.arguments;
  for (Value& value : arguments) {
    if (value.kind == Value::kNumber && value.number == target.size) {
      value.number = size + (size + target.size) % 2;
    } else if (value.kind == Value::kText && value.number > size) {
      value = to_value(value.text.substr(0, size));
    } else if (value.kind == Value::kList && value.number == target.size) {
      value = list_of({value.items.begin(), value.items.begin() + size});
    }
  }
  return arguments;
}

std::vector<Shape> shapes_of(const Problem& problem) {
  if (problem.inferred) return problem.inferred->shapes;
  std::vector<Shape> shapes;
  const auto add = [&](const auto& arguments_of) {
    shapes.emplace_back(
        [=, &problem](std::int64_t size) -> std::optional<Input> {
          const Values arguments = arguments_of(size);
          if (arguments.empty() || !is_within_limits(problem, {0, arguments}))
            return std::nullopt;
          return input_from(problem, arguments);
        });
  };
  const Inputs hard = problem.hard();
  const std::int64_t largest = std::max_element(hard.begin(), hard.end())->size;
  add([&problem, largest](std::int64_t size) {
    return size > largest ? Values{} : input_of_size(problem, size).arguments;
  });
  for (const Input& input : hard)
    add([input](std::int64_t size) {
      return size > input.size ? Values{} : cut_down(input, size);
    });
  // The problem's own may have several of one size, and only every second size.
  std::map<std::int64_t, Inputs> by_size;
  for (const Input& input : problem.smaller != nullptr
                                ? problem.smaller(race_input(problem))
                                : Inputs{})
    by_size[input.size - input.size % 2].push_back(input);
  for (std::size_t i = 0;
       !by_size.empty() && i < by_size.begin()->second.size(); ++i) {
    add([=](std::int64_t size) {
      return by_size.contains(size) && i < by_size.at(size).size()
                 ? by_size.at(size)[i].arguments
                 : Values{};
    });
  }
  return shapes;
}

}  // namespace

measure::Replies<Profile> probe(const Solution& solution, const Inputs& inputs,
                                const process::Limits& limits, Seconds budget,
                                const solutions::Recording& recording) {
  measure::Questions questions{inputs, with_allowance(limits)};
  questions.on_tick = [&](const process::Outcome& so_far) {
    return so_far.time_taken() < budget;
  };
  return solutions::count(solution, questions, recording);
}

Series::Series(const Solution& solution, const process::Limits& limits)
    : solution_(solution),
      limits_(limits),
      shapes_(shapes_of(solution.problem)),
      last_size_(INT_MAX / 2) {
  if (!shapes_.empty()) costliest_ = {0};
}

std::vector<Counted> Series::count(std::vector<Counted> wanted,
                                   const solutions::Recording& recording,
                                   std::optional<Counted>& too_costly) const {
  constexpr Seconds kBudget{2.5};  // The steps run out first, as a rule.
  std::stable_sort(wanted.begin(), wanted.end(), [](auto& one, auto& other) {
    return one.input.size < other.input.size;
  });

  std::vector<Counted> done;
  for (Seconds left = kBudget; !wanted.empty() && left > Seconds(0);) {
    Inputs inputs{
        wanted[0].input};  // Twice, since a runtime's first call does more.
    for (const Counted& one : wanted) inputs.push_back(one.input);
    const auto replies = probe(solution_, inputs, limits_, left, recording);
    left -= replies.spent;
    auto next = wanted.begin();
    for (std::size_t i = 1; i < replies.values.size(); ++i) {
      next->profile = replies.values[i];
      done.push_back(std::move(*next++));
    }
    if (next == wanted.end()) break;
    if (!replies.failure) {
      too_costly = *next;
      break;
    }
    // On a small input that may be a broken rule, which a larger one need not
    // break.
    const std::size_t failed = next->shape;
    const bool drops_shape = next->input.size > 4;
    wanted.erase(wanted.begin(), next + 1);
    std::erase_if(wanted, [&](const Counted& one) {
      return drops_shape && one.shape == failed;
    });
  }
  return done;
}

std::vector<Counted> Series::survey() {
  constexpr int kShareOfSteps = 16;
  std::vector<Counted> wanted;
  std::set<Input> seen;  // Without lists, all shapes are one.
  constexpr std::int64_t kLongestList = 96;
  for (const std::int64_t size : {6, 8, 12, 20, 32, 96, 1536}) {
    for (std::size_t shape = 0; shape < shapes_.size(); ++shape) {
      // Beyond that, it goes on only with a shape whose lists have stopped
      // growing.
      const auto is_short = [&](const Counted& one) {
        return one.shape == shape && one.input.size >= kLongestList &&
               cells_in(one.input.arguments) < kLongestList;
      };
      if (size > kLongestList &&
          std::none_of(wanted.begin(), wanted.end(), is_short))
        continue;
      const std::optional<Input> input = shapes_[shape](size);
      if (input && seen.insert(*input).second)
        wanted.push_back({*input, {}, shape});
    }
  }
  std::optional<Counted> too_costly;
  std::vector<Counted> done = count(
      wanted,
      {.most_steps = solution_.traits.allowances.counted_steps / kShareOfSteps},
      too_costly);
  std::map<std::size_t, std::uint64_t> steps;
  for (const Counted& one : done) steps[one.shape] = one.profile.steps;
  if (too_costly) {
    steps[too_costly->shape] = UINT64_MAX;
    // Steps grow with at least the square of the size, or they would not have
    // run out.
    last_size_ =
        std::min(last_size_, 2 * kShareOfSteps * too_costly->input.size);
  }
  // If the limits allow no size that was tried, any shape may still have
  // others.
  for (std::size_t shape = 0; wanted.empty() && shape < shapes_.size(); ++shape)
    steps[shape] = 0;
  rank(steps);
  return done;
}

void Series::rank(const std::map<std::size_t, std::uint64_t>& steps) {
  constexpr std::size_t kKept = 2;
  costliest_.clear();
  for (const auto& [shape, count] : steps) costliest_.push_back(shape);
  std::stable_sort(
      costliest_.begin(), costliest_.end(),
      [&](auto one, auto other) { return steps.at(one) > steps.at(other); });
  costliest_.resize(std::min(costliest_.size(), kKept));
}

Inputs Series::inputs_of(std::size_t shape) const {
  constexpr std::int64_t kMostCells = 15'000;  // Enough to show a logarithm.
  Inputs inputs;
  for (std::int64_t size = 2; size <= last_size_; size = size_after(size)) {
    std::optional<Input> input = shapes_[shape](size);
    if (!input ||
        (!inputs.empty() && inputs.back().arguments == input->arguments))
      continue;
    inputs.push_back(std::move(*input));
    if (cells_in(inputs.back().arguments) > kMostCells) break;
  }
  return inputs;
}

std::vector<Counted> Series::climb() {
  std::vector<Counted> wanted;
  for (const std::size_t shape : costliest_) {
    for (Input& input : inputs_of(shape))
      wanted.push_back({std::move(input), {}, shape});
  }
  std::optional<Counted> too_costly;
  std::vector<Counted> done = count(
      wanted,
      {.most_steps = solution_.traits.allowances.counted_steps, .weighs = true},
      too_costly);
  std::map<std::size_t, std::uint64_t> steps;
  for (const Counted& one : done)
    steps[one.shape] = std::max(steps[one.shape], one.profile.steps);
  if (too_costly && steps.contains(too_costly->shape))
    steps[too_costly->shape] = UINT64_MAX;
  rank(steps);
  return done;
}

}  // namespace memolab::cause
