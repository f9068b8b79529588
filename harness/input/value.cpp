#include "harness/input/value.hpp"

template class std::vector<memolab::Value>;

namespace memolab {

std::strong_ordering Value::operator<=>(const Value& other) const {
  if (number != other.number) return number <=> other.number;
  for (std::size_t i = 0; i < items.size() && i < other.items.size(); ++i) {
    if (const auto order = items[i] <=> other.items[i]; std::is_neq(order))
      return order;
  }
  return text <=> other.text;
}

Value list_of(Values items) {
  return {Value::kList, std::ssize(items), "", std::move(items)};
}

Value literal(std::string word) {
  if (word == "true" || word == "false") return {Value::kTruth, word == "true"};
  return {word == "null" ? Value::kNull : Value::kReal, 0, std::move(word)};
}

void put(const Value& value, std::string& line) {
  const auto sink = [&](std::string_view part) { line += part; };
  if (value.kind == Value::kText) return wire::put_text(value.text, sink);
  if (!value.text.empty()) return wire::put_literal(value.text, sink);
  if (value.kind != Value::kList) return wire::put_number(value.number, sink);
  wire::put_length(value.number, sink);
  for (const Value& item : value.items) put(item, line);
}

Value take(wire::Reader& reader, Value::Kind scalar) {
  if (reader.at_text()) {
    std::string text(reader.text_length(), ' ');
    reader.text(text.data());
    return to_value(text);
  }
  if (reader.at_literal())
    return literal(std::string(reader.field().substr(1)));
  if (!reader.at_list())
    return {scalar == Value::kTruth ? scalar : Value::kNumber, reader.number()};
  Values items;
  for (auto left = reader.number(); left > 0 && !reader.at_end(); --left)
    items.push_back(take(reader, scalar));
  return list_of(std::move(items));
}

Values take_rest(wire::Reader& reader) {
  Values values;
  while (!reader.at_end()) values.push_back(take(reader));
  return values;
}

std::string request_line(const Input& input) {
  std::string line;
  for (const Value& argument : input.arguments) put(argument, line);
  line.back() = '\n';
  return line;
}

std::uint32_t with_value(std::uint32_t checksum, const Value& answer) {
  if (answer.kind == Value::kText) return with_answer(checksum, answer.text);
  for (const Value& item : answer.items) checksum = with_value(checksum, item);
  return with_answer(checksum, answer.number);
}

}  // namespace memolab
