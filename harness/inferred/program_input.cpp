#include "harness/inferred/program_input.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "harness/input/agreement.hpp"
#include "harness/input/literals.hpp"

namespace memolab::inferred {
namespace {

Values fields_of(const std::string& line) {
  Values fields = words_of(to_value(line)).items;
  for (Value& field : fields) {
    // A leading zero, or more digits than a number has, makes it a text.
    if (std::int64_t number = 0;
        RE2::FullMatch(field.text, R"((0|-?[1-9]\d{0,17}))", &number)) {
      field = to_value(number);
    } else if (!contains(field.text, ".")) {
      field = to_value(field.text);
    }
  }
  return fields;
}

std::string written(const Value& value) {
  if (value.kind != Value::kList)
    return value.kind == Value::kText ? value.text : as_typed(value);
  std::string text;
  for (const Value& item : value.items) {
    text += written(item);
    text += item.kind == Value::kList || item.kind == Value::kText ? '\n' : ' ';
  }
  return trim(text);
}

std::string next_name(std::string_view letters, std::size_t& used) {
  const std::size_t i = used++;
  return i < letters.size() ? std::string(1, letters[i])
                            : fmt::format("{}{}", letters[0], i);
}

}  // namespace

std::string ProgramInput::text_of(const Values& values) const {
  std::string text;
  for (std::size_t i = 0; i < values.size(); ++i)
    text += written(values[i]) + (ends_a_line[i] ? "\n" : " ");
  return text;
}

ProgramInput read_program_input(const std::string& text) {
  std::vector<Values> lines;
  for (const std::string& line : lines_of(text)) {
    if (!trim(line).empty()) lines.push_back(fields_of(line));
  }
  ProgramInput input;
  std::set<std::int64_t, std::greater<>> counts;
  std::size_t numbers = 0, lists = 0, texts = 0;
  const auto add = [&](const Value& value, bool ends_a_line) {
    input.printed.names.push_back(
        value.kind == Value::kList   ? next_name("abcd", lists)
        : value.kind == Value::kText ? next_name("st", texts)
                                     : next_name("nmkq", numbers));
    input.printed.values.push_back(value);
    input.ends_a_line.push_back(ends_a_line);
    if (value.kind == Value::kNumber && value.number > 1)
      counts.insert(value.number);
  };
  for (auto line = lines.begin(); line != lines.end();) {
    const auto alike = std::find_if(line, lines.end(),
                                    [&](const Values& other) {
                                      return other.size() != line->size();
                                    }) -
                       line;
    if (counts.contains(alike)) {
      Values rows;
      for (const auto end = line + alike; line != end; ++line)
        rows.push_back(line->size() == 1 ? line->front() : list_of(*line));
      add(list_of(rows), true);
    } else if (counts.contains(std::ssize(*line))) {
      add(list_of(*line++), true);
    } else {
      for (const Value& field : *line) add(field, &field == &line->back());
      ++line;
    }
  }
  return input;
}

}  // namespace memolab::inferred
