// A problem as the harness sees it: its problem.hpp, in plain values.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/input/literals.hpp"
#include "variants/problem.hpp"

namespace memolab {

// docs/problems.md explains each part.
struct Problem {
  std::string name;
  std::string title;
  std::string statement{};
  std::string method{};
  int leetcode = 0;
  std::vector<Parameter> parameters{};
  std::vector<Type> types{};
  Type answer_type{};
  Details details{};
  bool has_recurrence = false;

  std::int64_t (*size)(const Values& arguments) = nullptr;
  Input (*generate)(std::int64_t size, Random& random) = nullptr;
  Input (*vary)(std::int64_t size, Random& random) = nullptr;
  Inputs (*small)() = nullptr;
  Inputs (*edges)() = nullptr;
  Inputs (*hard)() = nullptr;
  Inputs (*large)() = nullptr;
  std::uint32_t (*with_answer)(std::uint32_t checksum, const Value&) = nullptr;

  // These may be null.
  std::string (*why_invalid)(const Values& arguments) = nullptr;
  std::optional<Value> (*known)(const Input&) = nullptr;
  Input (*contrast)() = nullptr;
  std::string (*value_text)(const Value& of_subproblem) = nullptr;
  Inputs (*smaller)(const Input&) = nullptr;
  std::string (*label)(const Input&, const Value& subproblem) = nullptr;
  std::string (*move)(const Input&, const Value& from,
                      const Value& to) = nullptr;
  std::int64_t (*cost)(const Input&, const Value& from,
                       const Value& to) = nullptr;
  std::string (*conclusion)(const Input&, const Value& answer,
                            const Values& witness) = nullptr;

  bool is_stand_in() const { return size == nullptr; }  // See problem_of.
  bool takes_only_numbers() const;
  bool is_number_to_number() const;  // The answer may be true or false.

  // Whether the first release's files and protocol can hold it.
  bool fits_first_release() const;
};

// `command` is what the user typed before the words, for the suggestion.
// Throws BadInput.
Input parse_input(const Problem& problem, const std::vector<std::string>& words,
                  std::string_view command = "");

// Throws BadInput, with the cause, if the arguments are not a valid input.
Input input_from(const Problem& problem, Values arguments);

bool is_valid(const Problem& problem, const Values& arguments);

// Throws BadInput if the size is beyond `largest`, the limit of `who`.
void require_size(const Problem& problem, std::int64_t size,
                  std::int64_t largest, std::string_view who);

std::string describe(const Problem& problem, const Input& input);  // n = 20

// As describe, with the last argument running up to `end`.
std::string describe_row(const Problem& problem, const Input& first,
                         std::int64_t end);

// "the answer is 8".
std::string answer_text(const Problem& problem, const Value& answer);

}  // namespace memolab
