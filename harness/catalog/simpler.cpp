#include "harness/catalog/simpler.hpp"

#include <algorithm>
#include <utility>

#include "harness/catalog/inputs.hpp"

namespace memolab {
namespace {

constexpr std::int64_t kMostPieces = 32;

Value without(Value value, std::int64_t first, std::int64_t count) {
  first = std::min(first, value.number);
  count = std::min(count, value.number - first);
  value.number -= count;
  if (value.kind == Value::kText) {
    value.text.erase(first, count);
  } else {
    value.items.erase(value.items.begin() + first,
                      value.items.begin() + first + count);
  }
  return value;
}

// Offers each, the boldest first, until `take` returns false.
bool simplify(const Value& value, Range allowed,
              const std::function<bool(const Value&)>& take) {
  if (value.kind == Value::kNumber) {
    const std::int64_t plainest =
        std::clamp<std::int64_t>(0, allowed.least, allowed.most);
    for (std::int64_t step = value.number - plainest; step != 0; step /= 2) {
      if (!take(to_value(value.number - step))) return false;
    }
  }
  if (value.kind != Value::kText && value.kind != Value::kList) return true;
  for (std::int64_t count = value.number; count > 0; count /= 2) {
    const std::int64_t step = std::max(count, value.number / kMostPieces);
    for (std::int64_t first = 0; first < value.number; first += step) {
      if (!take(without(value, first, count))) return false;
    }
  }
  const auto plainest =
      static_cast<char>(allowed.least > 0 ? allowed.least : 'a');
  for (std::int64_t i = 0; i < std::min(value.number, kMostPieces); ++i) {
    Value changed = value;
    const auto take_with = [&](const Value& item) {
      changed.items[i] = item;
      return take(changed);
    };
    if (value.kind == Value::kList) {
      if (!simplify(value.items[i], allowed, take_with)) return false;
    } else if (std::exchange(changed.text[i], plainest) != plainest &&
               !take(changed)) {
      return false;
    }
  }
  return true;
}

std::int64_t count_cells(const Values& values) {
  std::int64_t cells = std::ssize(values);
  for (const Value& value : values) cells += count_cells(value.items);
  return cells;
}

bool is_grid(const Value& value) {
  return !value.items.empty() &&
         std::all_of(value.items.begin(), value.items.end(), [&](auto& row) {
           return row.kind == Value::kList && row.number > 0 &&
                  row.number == value.items[0].number;
         });
}

// A grid may lose only whole columns, and a square one a row with each. Lists
// of one length lose the same item, and a number that is their length follows.
Values without_place(Values arguments, std::int64_t length, std::int64_t place,
                     bool of_lists, bool of_rows) {
  for (Value& value : arguments) {
    if (value.kind == Value::kNumber && value.number == length && of_lists)
      --value.number;
    if (value.kind != Value::kList && value.kind != Value::kText) continue;
    for (Value& row : value.items) {
      if (of_rows && row.kind != Value::kNumber && row.number == length)
        row = without(row, place, 1);
    }
    if (of_lists && value.number == length) value = without(value, place, 1);
  }
  return arguments;
}

}  // namespace

Inputs simpler_inputs(const Problem& problem, const Input& input) {
  Inputs inputs;
  // Nothing says that a problem takes ragged rows, so a grid stays one.
  const auto keeps_grids = [&](const Values& arguments) {
    return problem.inferred ||
           std::equal(input.arguments.begin(), input.arguments.end(),
                      arguments.begin(), [](auto& before, auto& after) {
                        return !is_grid(before) || is_grid(after);
                      });
  };
  // Each is a copy, and a large grid has thousands.
  constexpr std::int64_t kMostCells = 1'000'000, kFewestTries = 8;
  std::int64_t tries_left =
      std::max(kMostCells / count_cells(input.arguments), kFewestTries);
  const auto add = [&](const Values& arguments) {
    if (--tries_left >= 0 && arguments != input.arguments &&
        keeps_grids(arguments) && is_within_limits(problem, {0, arguments}))
      inputs.push_back(input_from(problem, arguments));
    return tries_left > 0;
  };
  // Texts and lists that are alike may have to lose the same part.
  for (std::int64_t count = input.size; count > 0; count /= 2) {
    for (const bool from_end : {false, true}) {
      Values arguments = input.arguments;
      for (Value& value : arguments) {
        if (value.kind == Value::kText || value.kind == Value::kList)
          value = without(
              value,
              from_end ? std::max<std::int64_t>(value.number - count, 0) : 0,
              count);
      }
      add(arguments);
    }
  }
  for (const Value& list : input.arguments) {
    if (list.kind != Value::kList || list.items.empty()) continue;
    const std::int64_t width =
        list.items[0].kind == Value::kNumber ? 0 : list.items[0].number;
    for (std::int64_t i = 0;
         tries_left > 0 &&
         i < std::min(std::max(list.number, width), kMostPieces);
         ++i) {
      if (i < list.number)
        add(without_place(input.arguments, list.number, i, true, false));
      if (i < width) add(without_place(input.arguments, width, i, false, true));
      if (width == list.number)
        add(without_place(input.arguments, width, i, true, true));
    }
  }
  for (std::size_t i = 0; i < input.arguments.size(); ++i) {
    Values arguments = input.arguments;
    simplify(input.arguments[i], problem.parameters[i].values,
             [&](const Value& value) {
               arguments[i] = value;
               return add(arguments);
             });
  }
  return problem.folder ? valid_among(problem, inputs) : inputs;
}

}  // namespace memolab
