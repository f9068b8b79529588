// A problem as the harness sees it: its problem.hpp, in plain values.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/input/literals.hpp"
#include "variants/problem.hpp"

namespace memolab {

class Solution;
using Solutions = std::vector<std::shared_ptr<const Solution>>;

// docs/problems.md explains each part. Only the name is always known, so a job
// that may meet a problem from a stored run asks for the parts that it needs.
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

  std::function<std::int64_t(const Values& arguments)> size{};
  std::function<Input(std::int64_t size, Random& random)> generate{};
  std::function<Input(std::int64_t size, Random& random)> vary{};
  std::function<Inputs()> small{};
  std::function<Inputs()> edges{};
  std::function<Inputs()> hard{};
  std::function<Inputs()> large{};

  // A compiled problem has all of the above, and may lack these.
  std::function<std::string(const Values& arguments)> why_invalid{};
  std::function<std::optional<Value>(const Input&)> known{};
  std::function<Input()> contrast{};
  std::function<std::string(const Value& of_subproblem)> value_text{};
  std::function<Inputs(const Input&)> smaller{};
  std::function<std::string(const Input&, const Value& subproblem)> label{};
  std::function<std::string(const Input&, const Value& from, const Value& to)>
      move{};
  std::function<std::int64_t(const Input&, const Value& from, const Value& to)>
      cost{};
  std::function<std::string(const Input&, const Value& answer,
                            const Values& witness)>
      conclusion{};
  std::function<std::string(const Input&)> proof{};

  // Of a problem that is made at run time. A compiled one has its variants.
  std::shared_ptr<const Solution> reference{};
  Solutions solutions{};  // In teaching order.

  bool takes_only_numbers() const;
  bool is_number_to_number() const;  // The answer may be true or false.
};

using Problems = std::vector<const Problem*>;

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
