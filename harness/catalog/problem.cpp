#include "harness/catalog/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/input/names.hpp"
#include "harness/input/printed.hpp"

namespace memolab {
namespace {

std::optional<std::size_t> parameter_called(const Problem& problem,
                                            const std::string& typed) {
  for (std::size_t i = 0; i < problem.parameters.size(); ++i) {
    Words names = problem.parameters[i].other_names;
    names.push_back(problem.parameters[i].name);
    for (const std::string& name : names) {
      if (squash(name) == squash(typed)) return i;
    }
  }
  return std::nullopt;
}

// From `Input: coins = [1,2,5], amount = 11`, in the parameters' order. Empty
// if the text does not start with a parameter's name.
Words by_name(const Problem& problem, std::string text) {
  if (lower(text).starts_with("input:")) text.erase(0, 6);
  Words parts = split_outside_brackets(text, "=");
  if (parts.size() < 2 || !parameter_called(problem, parts[0])) return {};
  std::vector<std::optional<std::string>> values(problem.parameters.size());
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::string name = parts[i - 1];
    const std::optional<std::size_t> at = parameter_called(problem, name);
    if (!at) throw BadInput(problem.name + " has no argument '" + name + "'");
    if (values[*at]) throw BadInput(name + " is given twice");
    std::string& value = values[*at].emplace(parts[i]);
    if (i + 1 == parts.size()) break;
    const std::size_t next_name = value.find_last_of(" ,;\n") + 1;
    parts[i] = value.substr(next_name);
    value = trim(value.substr(0, next_name));
    if (value.ends_with(',') || value.ends_with(';')) value.pop_back();
  }
  Words words;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!values[i]) throw BadInput(problem.parameters[i].name + " is missing");
    words.push_back(*values[i]);
  }
  return words;
}

// One word an argument, however the shell has split or joined them.
Words arguments_in(const Problem& problem, const Words& words) {
  const std::string text = fmt::format("{}", fmt::join(words, " "));
  if (Words named = by_name(problem, text); !named.empty()) return named;
  Words parts = words;
  if (words.size() != problem.types.size()) {
    parts = split_outside_brackets(text, " \t\n");
    std::erase(parts, "");
    if (parts.size() != problem.types.size()) return words;
  }
  for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
    if (parts[i].ends_with("],") || parts[i].ends_with("\",")) {
      parts[i].pop_back();
    } else if (problem.types[i].is(Value::kText) && parts[i].ends_with(',')) {
      throw BadInput("the comma that ends " + problem.parameters[i].name +
                         " is ambiguous: it may be a letter or a separator",
                     "no comma or, to keep it, quotation marks inside the "
                     "shell's own: '\"a,\"'");
    }
  }
  return parts;
}

// If there are several arguments, an error says which is meant.
Value parse_argument(const Problem& problem, std::size_t i,
                     const std::string& typed) {
  const Parameter& parameter = problem.parameters[i];
  try {
    const Type type = problem.types[i];
    return type.form == Type::kPlain && type.scalar != Value::kReal
               ? parse_value(typed, type, parameter.values.least < 0)
               : fitted(read_first_value(typed), type);
  } catch (const BadInput& error) {
    if (problem.types.size() == 1) throw;
    throw BadInput(
        fmt::format("argument {}, {}: {}", i + 1, parameter.name, error.what()),
        error.hint);
  }
}

std::string count_in_words(std::size_t count) {
  constexpr std::array<const char*, 5> kFew{"none", "one", "two", "three",
                                            "four"};
  return count < kFew.size() ? kFew.at(count) : std::to_string(count);
}

std::string described(const Problem& problem, const Input& input,
                      const std::string& after_last) {
  Words parts =
      split(replace_all(problem.details.description, "{}", "\a"), '\a');
  if (parts.size() != input.arguments.size() + 1) {
    parts.assign(input.arguments.size() + 1, "");
    for (std::size_t i = 0; i < input.arguments.size(); ++i) {
      parts[i] = i > 0 ? ", " : "";
      if (i < problem.parameters.size())
        parts[i] += problem.parameters[i].name + " = ";
    }
  }
  std::string text = parts[0];
  for (std::size_t i = 0; i < input.arguments.size(); ++i) {
    const Value& value = input.arguments[i];
    text += value.kind == Value::kNumber && value.number >= 0
                ? format_count(value.number)
                : abridged(value);
    if (i + 1 == input.arguments.size()) text += after_last;
    text += replace_all(parts[i + 1], "(s)", value.number == 1 ? "" : "s");
  }
  return text;
}

}  // namespace

bool Problem::agree(const Value& one, const Value& other,
                    Freedom freedom) const {
  return is_program() ? memolab::agree(words_of(one), words_of(other), freedom)
                      : memolab::agree(one, other, freedom);
}

std::vector<bool> Problem::are_right(const std::vector<Claim>& claims) const {
  std::vector<bool> verdicts;
  std::vector<Claim> doubtful;
  for (const Claim& claim : claims) {
    verdicts.push_back(agree(claim.expected, claim.answer,
                             inferred ? inferred->freedom : Freedom::kNone));
    if (!verdicts.back() && folder && folder->checker)
      doubtful.push_back(claim);
  }
  if (doubtful.empty()) return verdicts;
  const std::vector<bool> accepted = folder->checker(doubtful);
  for (std::size_t i = 0, next = 0; i < verdicts.size(); ++i)
    verdicts[i] = verdicts[i] || accepted.at(next++);
  return verdicts;
}

bool Problem::takes_only_numbers() const {
  return std::all_of(types.begin(), types.end(),
                     [](Type type) { return type.is(Value::kNumber); });
}

bool Problem::is_number_to_number() const {
  return !inferred && takes_only_numbers() && types.size() == 1 &&
         answer_type.depth == 0 && answer_type.scalar != Value::kText;
}

Input parse_input(const Problem& problem, const Words& words,
                  std::string_view command) {
  if (problem.is_program() && !words.empty()) {
    return input_from(
        problem,
        {to_value(trim(fmt::format("{}", fmt::join(words, " "))) + "\n")});
  }
  try {
    const Words typed = arguments_in(problem, words);
    const std::size_t wanted = problem.types.size();
    if (typed.size() != wanted) {
      Words names;
      for (const Parameter& parameter : problem.parameters)
        names.push_back(parameter.name);
      throw BadInput(
          fmt::format("{} takes {} {}{}, {}, but got {}", problem.name,
                      count_in_words(wanted),
                      problem.takes_only_numbers() ? "number" : "argument",
                      wanted == 1 ? "" : "s", in_words(names),
                      count_in_words(typed.size())));
    }
    Values arguments;
    for (std::size_t i = 0; i < wanted; ++i)
      arguments.push_back(parse_argument(problem, i, typed[i]));
    return input_from(problem, arguments);
  } catch (const BadInput& error) {
    if (!error.hint.empty() || command.empty()) throw;
    throw BadInput(error.what(), fmt::format("{} {}", command,
                                             as_typed(example_input(problem))));
  }
}

bool is_valid(const Problem& problem, const Values& arguments) {
  return problem.why_invalid == nullptr ||
         problem.why_invalid(arguments).empty();
}

Input input_from(const Problem& problem, Values arguments) {
  if (!is_valid(problem, arguments))
    throw BadInput(problem.why_invalid(arguments));
  return {problem.size(arguments), std::move(arguments)};
}

void require_size(const Problem& problem, std::int64_t size,
                  std::int64_t largest, std::string_view who) {
  if (size <= largest) return;
  throw BadInput(
      fmt::format("{} takes {} up to {}, but got {}", who,
                  problem.details.size_name, format_count(largest),
                  format_count(size)),
      "a smaller input; `memolab list` gives each variant's largest");
}

std::string describe(const Problem& problem, const Input& input) {
  if (problem.is_program()) return with_names(problem, input);
  return described(problem, input, "");
}

std::string with_names(const Problem& problem, const Input& input) {
  if (problem.is_program())
    return "the input " + abridged(to_value(trim(input.arguments[0].text)));
  Words parts;
  for (std::size_t i = 0; i < input.arguments.size(); ++i)
    parts.push_back(problem.parameters[i].name + " = " +
                    abridged(input.arguments[i]));
  return in_words(parts);
}

std::string describe_row(const Problem& problem, const Input& first,
                         std::int64_t end) {
  return described(problem, first, " to " + format_count(end));
}

std::string shown_answer(const Problem& problem, const Value& answer) {
  return abridged(problem.is_program() ? to_value(trim(answer.text)) : answer);
}

std::string answer_text(const Problem& problem, const Value& answer) {
  const std::vector<std::string>& outcomes = problem.details.outcomes;
  return outcomes.empty() ? "the answer is " + shown_answer(problem, answer)
                          : outcomes.at(answer.number != 0);
}

}  // namespace memolab
