#include "harness/catalog/inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace memolab {
namespace {

constexpr std::uint64_t kSeed = 464292;
constexpr std::int64_t kMostListed = 1 << 15;
constexpr std::int64_t kMostSwept = std::int64_t{1} << 32;
constexpr std::int64_t kLongestGenerated = 10'000'000;

// The first of the largest.
Input largest_among(const Problem& problem, const Inputs& inputs) {
  if (inputs.empty())
    throw CannotWork(problem.name +
                     "/problem.hpp needs a small and a hard input");
  return *std::max_element(
      inputs.begin(), inputs.end(),
      [](auto& one, auto& other) { return one.size < other.size; });
}

bool has(Range range, std::int64_t number) {
  return range.least <= number && number <= range.most;
}

bool fits(const Value& value, const Parameter& limits, bool is_whole = true) {
  if (value.kind == Value::kTruth) return true;
  if (value.kind == Value::kNumber) return has(limits.values, value.number);
  return (!is_whole || has(limits.length, value.number)) &&
         std::all_of(value.text.begin(), value.text.end(),
                     [&](char letter) { return has(limits.values, letter); }) &&
         std::all_of(value.items.begin(), value.items.end(),
                     [&](auto& item) { return fits(item, limits, false); });
}

std::string range_text(Range range, bool letters = false) {
  const auto text = [&](std::int64_t number) {
    if (letters) return fmt::format("'{}'", static_cast<char>(number));
    return number < 0 ? "-" + format_count(-number) : format_count(number);
  };
  return text(range.least) + " to " + text(range.most);
}

}  // namespace

Sizes sizes_of(const Problem& problem) {
  Sizes sizes = problem.details.sizes;
  const auto fill = [](std::int64_t& size, std::int64_t fallback) {
    if (size == 0) size = fallback;
  };
  fill(sizes.standard, largest_among(problem, problem.hard()).size);
  fill(sizes.tracked, sizes.standard);
  fill(sizes.tracked_naive, largest_among(problem, problem.small()).size);
  fill(sizes.naive, sizes.tracked_naive);
  if (sizes.quick.empty()) {
    for (std::int64_t size = sizes.standard; size > 1 && sizes.quick.size() < 6;
         size /= 2)
      sizes.quick.push_back(size);
  }
  if (sizes.maps.empty()) sizes.maps = {sizes.standard};
  sizes.quick.push_back(sizes.standard);
  const auto join = [](auto& all, const auto& more) {
    std::set<std::int64_t> ordered(all.begin(), all.end());
    ordered.insert(more.begin(), more.end());
    all.assign(ordered.begin(), ordered.end());
  };
  join(sizes.quick, sizes.maps);
  join(sizes.full, sizes.quick);
  join(sizes.full_maps, sizes.maps);
  return sizes;
}

Input input_of_size(const Problem& problem, std::int64_t size) {
  if (!problem.takes_only_numbers() && size > kLongestGenerated) {
    throw BadInput("a generated input has a size of at most " +
                   format_count(kLongestGenerated));
  }
  Random random(kSeed);
  return input_from(problem, problem.generate(size, random).arguments);
}

Input declared_input(const Problem& problem, const std::string& typed) {
  return parse_input(problem, {typed});
}

Input example_input(const Problem& problem) {
  if (problem.inferred) return problem.inferred->examples.front().input;
  const std::string& typed = problem.details.example;
  return typed.empty() ? largest_among(problem, problem.small())
                       : declared_input(problem, typed);
}

Inputs drawn_inputs(const Problem& problem) {
  Inputs inputs;
  for (const std::string& typed : problem.details.drawn)
    inputs.push_back(declared_input(problem, typed));
  return inputs.empty() ? Inputs{example_input(problem)} : inputs;
}

Input race_input(const Problem& problem) {
  if (problem.folder) return problem.hard().front();
  const std::string& typed = problem.details.instructive;
  return typed.empty() ? largest_among(problem, problem.hard())
                       : declared_input(problem, typed);
}

bool is_within_limits(const Problem& problem, const Input& input) {
  if (problem.inferred) return is_valid(problem, input.arguments);
  return std::equal(
             input.arguments.begin(), input.arguments.end(),
             problem.parameters.begin(),
             [](auto& value, auto& limits) { return fits(value, limits); }) &&
         is_valid(problem, input.arguments);
}

Inputs valid_among(const Problem& problem, Inputs inputs) {
  std::erase_if(inputs, [&](const Input& input) {
    return !is_within_limits(problem, input);
  });
  return problem.folder && problem.folder->keep_valid && !inputs.empty()
             ? problem.folder->keep_valid(std::move(inputs))
             : inputs;
}

std::string limits_text(const Problem& problem) {
  if (problem.folder)
    return fmt::format("{}", fmt::join(problem.folder->limits, "; "));
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < problem.types.size(); ++i) {
    const Parameter& limits = problem.parameters[i];
    const Type type = problem.types[i];
    std::string& text = parts.emplace_back(limits.name);
    if (type.depth > 0 || type.scalar == Value::kText) {
      text += " has " + range_text(limits.length) +
              (type.depth > 0 ? " items" : " letters");
    }
    if (type.scalar != Value::kTruth)
      text += " from " + range_text(limits.values, type.scalar == Value::kText);
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

Domain domain_of(const Problem& problem) {
  // A folder's reference may be slow.
  constexpr double kMostOfAFolder = 128;
  if (!problem.takes_only_numbers()) return {};
  double count = 1;
  for (const Parameter& parameter : problem.parameters) {
    count *= static_cast<double>(parameter.values.most) -
             static_cast<double>(parameter.values.least) + 1;
  }
  if (problem.folder && (problem.folder->keep_valid || count > kMostOfAFolder))
    return {};
  Domain domain;
  if (count > kMostListed) {
    if (!problem.is_number_to_number() || count > kMostSwept ||
        problem.why_invalid != nullptr)
      return {};
    domain.swept = problem.parameters[0].values;
  }
  for (std::int64_t i = 0; i < std::min<double>(count, kMostListed); ++i) {
    Values arguments;
    std::int64_t digits = i;
    for (const Parameter& parameter : problem.parameters) {
      const auto [least, most] = parameter.values;
      arguments.push_back(to_value(least + digits % (most - least + 1)));
      digits /= most - least + 1;
    }
    if (is_valid(problem, arguments))
      domain.listed.push_back(input_from(problem, arguments));
  }
  std::sort(domain.listed.begin(), domain.listed.end());
  return domain;
}

Inputs sample_of(const Inputs& inputs, std::size_t most) {
  Inputs sample;
  for (std::size_t i = 0; i < inputs.size(); i += inputs.size() / most + 1)
    sample.push_back(inputs[i]);
  return sample;
}

Inputs seeded_inputs(const Problem& problem) {
  constexpr std::int64_t kEverySize = 2048;
  if (problem.folder) return problem.folder->seeded;
  const std::int64_t largest = largest_among(problem, problem.hard()).size;
  std::set<Input> inputs;
  Random random(kSeed);
  const auto add = [&](std::int64_t size) {
    if (size > largest) return;
    Input input = problem.vary(size, random);
    if (is_within_limits(problem, input)) inputs.insert(std::move(input));
  };
  for (std::int64_t i = 0; i < kEverySize; ++i)
    add(1 + i % std::max<std::int64_t>(largest, 1));
  for (std::int64_t half = kEverySize / 2;
       half < largest && half < kMostSwept << 28; half *= 2) {
    for (int offset = -2; offset <= 2; ++offset) add(2 * half + offset);
    for (int i = 0; i < 50; ++i)
      add(random.between(half, std::min(2 * half, largest)));
  }
  return {inputs.begin(), inputs.end()};
}

}  // namespace memolab
