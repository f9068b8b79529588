#include "harness/folder/tests.hpp"

#include <array>

namespace memolab::folder {
namespace {

constexpr std::array kGroups{&Tests::small, &Tests::edges, &Tests::seeded,
                             &Tests::large};

}  // namespace

std::string tests_text(const Tests& tests) {
  std::string text;
  for (std::size_t group = 0; group < kGroups.size(); ++group) {
    for (const Input& input : tests.*kGroups.at(group)) {
      for (const Value& field : {to_value(group), to_value(input.size),
                                 tests.answers.at(input.arguments)})
        put(field, text);
      text += request_line(input);
    }
  }
  return text;
}

Tests tests_from(const std::string& text, const Problem& problem) {
  Tests tests;
  for (const std::string& line : lines_of(text)) {
    wire::Reader fields(line);
    Inputs& group = tests.*kGroups.at(fields.number());
    Input& input = group.emplace_back(Input{fields.number()});
    const Value answer = take(fields, problem.answer_type.scalar);
    for (const Type type : problem.types)
      input.arguments.push_back(take(fields, type.scalar));
    tests.answers[input.arguments] = answer;
  }
  return tests;
}

}  // namespace memolab::folder
