#include "harness/inferred/sizes.hpp"

#include <algorithm>
#include <cmath>

namespace memolab::inferred {
namespace {

bool has_a_list(const Arguments& arguments) {
  return std::any_of(arguments.begin(), arguments.end(),
                     [](auto& one) { return one.is_list(); });
}

std::int64_t length_in(const Argument& argument, const Value& value) {
  return argument.layout == Argument::kRow
             ? std::ssize(argument.rows_of(value)[0])
             : value.number;
}

std::int64_t width_in(const Argument& argument, const Value& value) {
  return argument.layout == Argument::kGrid && !value.items.empty()
             ? value.items[0].number
             : 0;
}

Values largest_example(const Arguments& arguments) {
  Values largest;
  for (std::size_t i = 0; i < arguments.front().examples.size(); ++i) {
    Values values;
    for (const Argument& argument : arguments)
      values.push_back(argument.examples[i]);
    if (i == 0 || size_of(arguments, values) > size_of(arguments, largest))
      largest = values;
  }
  return largest;
}

}  // namespace

double Dimension::at(double size) const {
  // So many items are kept of a list that is short beside the others.
  constexpr double kFewItems = 4;
  if (share == 0) return in_example;
  return std::max(std::ceil(share * size),
                  is_length ? std::min({in_example, size, kFewItems}) : 0);
}

std::vector<Dimension> dimensions_of(const Arguments& arguments,
                                     const Limit& limit) {
  // A number so far above the lengths is a value, and no measure of the work.
  constexpr double kMostShare = 50;
  const Values example = largest_example(arguments);
  const auto size = static_cast<double>(
      std::max<std::int64_t>(size_of(arguments, example), 1));
  std::vector<Dimension> all;
  const auto add = [&](const std::string& part, const std::string& meaning,
                       std::int64_t count) {
    const bool is_length = part != meaning;
    const auto own = static_cast<double>(
        is_length ? std::max<std::int64_t>(count, 1) : count);
    all.push_back({part, meaning, is_length, own,
                   own > 0 && own <= kMostShare * size ? own / size : 0});
  };
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = arguments[i];
    const bool is_grid = argument.layout == Argument::kGrid;
    const std::string noun = is_grid ? "the side of "
                             : argument.type.form == Type::kTree
                                 ? "the number of nodes in "
                                 : "the length of ";
    if (argument.layout == Argument::kNumber)
      add(argument.name, argument.name, example[i].number);
    if (argument.is_list())
      add(argument.length(), noun + argument.name,
          length_in(argument, example[i]));
    if (is_grid)
      add(argument.width(), noun + argument.name,
          width_in(argument, example[i]));
  }
  // A bound such as n - 1 can't be followed backwards.
  std::set<std::string> in_formulas;
  for (const Relation& relation : limit.relations) {
    for (const auto& [term, other] : {std::pair{relation.left, relation.right},
                                      {relation.right, relation.left}}) {
      for (const std::string& name : term.name.empty() && !other.name.empty() &&
                                             !contains(other.name, "[")
                                         ? term.names()
                                         : Words{})
        in_formulas.insert(name);
    }
  }
  std::stable_sort(all.begin(), all.end(), [&](auto& one, auto& other) {
    return std::pair(in_formulas.contains(one.part), one.is_length) >
           std::pair(in_formulas.contains(other.part), other.is_length);
  });
  return all;
}

std::int64_t size_of(const Arguments& arguments, const Values& values) {
  std::int64_t size = 0;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].is_list() || !has_a_list(arguments))
      size = std::max({size, length_in(arguments[i], values[i]),
                       width_in(arguments[i], values[i])});
  }
  return size;
}

std::optional<Spans> choose_sizes(
    const std::vector<Dimension>& dimensions, const Limit& limit, Spans spans,
    const std::function<double(const Dimension&, Span allowed)>& wanted) {
  std::set<std::string> chosen;
  for (const Dimension& dimension : dimensions) {
    Span& span = spans[dimension.part];
    if (span.least > span.most) return std::nullopt;
    span.least = span.most =
        std::clamp(wanted(dimension, span), span.least, span.most);
    chosen.insert(dimension.part);
    narrow(spans, limit.relations);
  }
  const auto is_chosen = [&](const Term& term) {
    const Words names = term.names();
    return std::all_of(names.begin(), names.end(),
                       [&](auto& name) { return chosen.contains(name); });
  };
  for (const Relation& relation : limit.relations) {
    if (is_chosen(relation.left) && is_chosen(relation.right) &&
        !relation.holds(relation.left.within(spans).most,
                        relation.right.within(spans).least))
      return std::nullopt;
  }
  return spans;
}

}  // namespace memolab::inferred
