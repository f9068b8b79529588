#include "harness/languages/starter/starter.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/languages/starter/spelling.hpp"
#include "harness/languages/starter/template.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::languages {
namespace {

// A teacher's own line breaks stay, and a paragraph on one line is wrapped.
Words lines_to_read(const std::string& text) {
  constexpr int kWidest = 96, kRoomForMark = 3;
  Words lines;
  for (const std::string& line : lines_of(text)) {
    if (display_width(line) <= kWidest) {
      lines.push_back(printable(line));
      continue;
    }
    for (const std::string& part :
         lines_of(view::paragraph(line, kRoomForMark)))
      lines.push_back(trim(part));
  }
  return lines;
}

std::string statement_comment(const Form& form, const Problem& problem) {
  const Words limits = problem.folder ? problem.folder->limits
                                      : split(limits_text(problem), ';');
  std::string text = problem.title + "\n\n" + trim(problem.statement) + "\n";
  if (!limits.empty()) text += "\nLimits:\n";
  for (const std::string& limit : limits) text += "- " + trim(limit) + "\n";
  std::string comment;
  for (const std::string& line : lines_to_read(text)) {
    std::string safe = trim(form.comment + " " + line);
    RE2::GlobalReplace(&safe, form.hazard, form.harmless);
    comment += safe + "\n";
  }
  return comment;
}

std::vector<Example> starter_examples(const Problem& problem) {
  constexpr std::size_t kMost = 3;  // As many as LeetCode shows.
  if (problem.inferred) {
    std::vector<Example> written = problem.inferred->examples;
    written.resize(std::min(written.size(), kMost));
    return written;
  }
  Inputs inputs = drawn_inputs(problem);
  inputs.insert(inputs.begin(), example_input(problem));
  std::vector<Example> examples;
  for (const Input& input : valid_among(problem, inputs)) {
    if (examples.size() < kMost &&
        std::none_of(examples.begin(), examples.end(),
                     [&](auto& other) { return other.input == input; }))
      examples.push_back({input});
  }
  return examples;
}

// A method that returns nothing answers with the first list that it gets.
Slot answer_slot(const Problem& problem, const std::vector<Slot>& parameters) {
  if (problem.answer_type.scalar != Value::kNull) return result_of(problem);
  for (const Slot& slot : parameters) {
    if (slot.type.depth > 0) return slot;
  }
  throw BadInput(problem.method + " returns nothing, and has no list to change",
                 "another type of result in its signature");
}

// The arguments of each call of test(), one a line.
std::string test_arguments(const Form& form, const Problem& problem,
                           const std::vector<Slot>& parameters,
                           const Slot& answer) {
  std::string lines;
  int number = 0;
  for (const auto& [input, written] : starter_examples(problem)) {
    lines += std::to_string(++number);
    for (std::size_t i = 0; i < parameters.size(); ++i)
      lines += ", " + value_in(form, parameters[i], input.arguments[i]);
    const Value expected =
        written ? *written
                : solutions::expected_answers(problem, {input}).front();
    lines += ", " + value_in(form, answer, expected) + "\n";
  }
  return lines;
}

std::set<std::string> facts_of(const Problem& problem,
                               const std::vector<Slot>& parameters,
                               const Slot& answer) {
  const auto uses = [&](Type::Form nodes) {
    return answer.type.form == nodes ||
           std::any_of(parameters.begin(), parameters.end(),
                       [&](auto& slot) { return slot.type.form == nodes; });
  };
  std::set<std::string> facts;
  for (const auto& [fact, holds] :
       {std::pair{"linked", uses(Type::kLinked)},
        {"tree", uses(Type::kTree)},
        {"nodes", uses(Type::kLinked) || uses(Type::kTree)},
        {"in_place", problem.answer_type.scalar == Value::kNull},
        {"gives_linked", answer.type.form == Type::kLinked},
        {"gives_tree", answer.type.form == Type::kTree},
        {"gives_nodes", answer.holds_nodes()},
        {"gives_list", answer.is_list()},
        {"gives_one", answer.type.depth == 0},
        {"gives_real", answer.type.scalar == Value::kReal},
        {"gives_truth", answer.type.scalar == Value::kTruth},
        {"gives_number", answer.type.scalar == Value::kNumber},
        {"gives_text", answer.type.scalar == Value::kText}}) {
    if (holds) facts.insert(fact);
  }
  return facts;
}

std::string empty_answer(const Form& form, const Type& type) {
  if (type.is(Value::kTruth)) return form.no;
  if (type.depth > 0) return form.no_answer;
  if (type.form == Type::kLetter) return "' '";
  return type.scalar == Value::kText ? form.no_answer : "0";
}

}  // namespace

std::string starter_in(const Form& form, const Problem& problem) {
  std::vector<Slot> parameters = parameters_in(form, problem);
  if (problem.is_program()) parameters = {{"text", {Value::kText}}};
  Words declared, passed;
  for (Slot& slot : parameters) {
    if (RE2::FullMatch(slot.name, "example|expected|answer|right|show|same"))
      slot.name += "_";  // test() has these names of its own.
    // A list is taken by value, so that the call can spell it out.
    declared.push_back(replace_all(parameter_in(form, slot), "&", ""));
    passed.push_back(slot.is_list() ? filled(form.list_argument, slot.name,
                                             slot.name + "Size")
                                    : slot.name);
  }
  const Slot answer = answer_slot(problem, parameters);
  const bool has_several =
      problem.inferred && problem.inferred->has_several_answers;
  return from_template(
      form.file + (problem.is_program() ? "_program" : ""),
      {.facts = facts_of(problem, parameters, answer),
       .texts = {
           {"statement", statement_comment(form, problem)},
           {"mark", kExamplesMark},
           {"declaration", declaration_in(form, problem)},
           {"empty", empty_answer(form, problem.answer_type)},
           {"parameters", fmt::format("{}", fmt::join(declared, ", "))},
           {"call",
            fmt::format("{}({})", problem.method, fmt::join(passed, ", "))},
           {"type", type_in(form, answer)},
           {"answer", answer.name},
           {"examples", test_arguments(form, problem, parameters, answer)},
           {"wrong",
            has_several ? "it differs, and may still be right" : "wrong"}}});
}

}  // namespace memolab::languages
