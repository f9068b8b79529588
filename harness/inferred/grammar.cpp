#include "harness/inferred/grammar.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace memolab::inferred {
namespace {

// A sentence with any other word says more than is understood.
bool is_known_word(const std::string& word) {
  static const RE2 kKnown(
      "(?i)a|all|alphabets?|an|and|are|array|ascending|case|characters?|"
      "consists?|contains?|decreasing|descending|digits?|distinct|duplicate|"
      "each|edges|either|elements?|english|following|forms?|from|given|graph|"
      "in|inclusive|increasing|input|integers?|is|leading|letters?|lower|"
      "lowercase|may|no|non|numbers|of|one|only|operators?|or|order|pairs|"
      "represents?|sorted|spaces?|strictly|strings?|the|there|through|to|tree|"
      R"(unique|upper|uppercase|valid|values?|words|zeros?|\d+)");
  return RE2::FullMatch(word, kKnown);
}

std::set<std::int64_t> choices_in(const std::string& line, bool are_letters) {
  static const RE2 kLetters(
      R"re(['"](.)['"](?: (?:to|through|-) ['"](.)['"])?)re"),
      kNumber(R"((-?\d+))");
  std::set<std::int64_t> choices;
  re2::StringPiece rest(line);
  if (!are_letters) {
    for (std::int64_t number = 0; RE2::FindAndConsume(&rest, kNumber, &number);)
      choices.insert(number);
    return choices;
  }
  const auto add = [&](char first, char last) {
    for (int letter = static_cast<unsigned char>(first); letter <= last;
         ++letter)
      choices.insert(letter);
  };
  for (std::string first, last;
       RE2::FindAndConsume(&rest, kLetters, &first, &last);)
    add(first[0], (last.empty() ? first : last)[0]);
  const auto has = [&](const char* pattern) {
    return RE2::PartialMatch(lower(line), pattern);
  };
  const bool lists_digits =
      choices.lower_bound('0') != choices.upper_bound('9');
  if (has("lower") || (has("english") && !has("upper"))) add('a', 'z');
  if (has("upper") || (has("english") && !has("lower"))) add('A', 'Z');
  if (has("digit") && !lists_digits) add(has(R"(1-9)") ? '1' : '0', '9');
  if (has("space")) add(' ', ' ');
  return choices;
}

}  // namespace

Grammar::Grammar(Arguments& arguments, const std::string& page)
    : arguments_(arguments) {
  static const RE2 kFields(R"((\w+)\[\w\] ==? \[(\w+(?:, ?\w+)+)\])"),
      kEqual(
          R"(\b(\w+) ==? (\w+(?:\[\w\])?\.length)|(\w+(?:\[\w\])?\.length) ==? (\w+)(?: *$| [<=]))"),
      kOfLength(R"((\w+) (?:of|with) (?:length|size) ([a-z])\b)"),
      kSides(R"(\b([a-z]) [x×] ([a-z])\b)"),
      kWidth(
          R"((\w+)\[\w\]\.length ==? (\w+)|(\w+)(?:\.length)? ==? (\w+)\[\w\]\.length)");
  const auto lay_out = [&](const std::string& name, Argument::Layout layout) {
    for (Argument& argument : arguments) {
      if (argument.name == name && argument.has_rows() &&
          argument.layout != Argument::kTriangle)
        argument.layout = layout;
    }
  };
  const auto call = [&](const std::string& name, const std::string& part) {
    if (RE2::FullMatch(name, R"([A-Za-z_]\w*)") && resolve(name).empty() &&
        !resolve(part).empty())
      other_names_[name] = resolve(part);
  };
  for (const std::string& line : lines_of(page)) {
    std::string one, two, three, four;
    for (re2::StringPiece rest(line);
         RE2::FindAndConsume(&rest, kWidth, &one, &two, &three, &four);)
      lay_out(one + four, RE2::FullMatch(two + three, R"(\d+)")
                              ? Argument::kRecords
                              : Argument::kGrid);
    for (re2::StringPiece rest(line);
         RE2::FindAndConsume(&rest, kFields, &one, &two);) {
      lay_out(one, Argument::kRecords);
      const Words fields = split(two, ',');
      for (std::size_t i = 0; i < fields.size(); ++i)
        call(trim(fields[i]), fmt::format("{}[i][{}]", one, i));
    }
    for (re2::StringPiece rest(line);
         RE2::FindAndConsume(&rest, kEqual, &one, &two, &three, &four);)
      call(one + four, two + three);
  }
  std::string list, name;
  for (re2::StringPiece rest(page);
       RE2::FindAndConsume(&rest, kOfLength, &list, &name);)
    call(name, list + ".length");
  const auto is_grid = [](auto& one) { return one.layout == Argument::kGrid; };
  if (std::string width;
      std::count_if(arguments.begin(), arguments.end(), is_grid) == 1 &&
      RE2::PartialMatch(page, kSides, &name, &width) && name != width) {
    const std::string grid =
        std::find_if(arguments.begin(), arguments.end(), is_grid)->name;
    call(name, grid + ".length");
    call(width, grid + "[i].length");
  }
}

std::string Grammar::resolve(const std::string& written) const {
  static const RE2 kCall(R"(sum\((.*)\))"),
      kPart(
          R"((\w+)(?:\[(\w)\])?(?:\[(\w)\])?(\.length|\.size\(\)|\.length\(\)|\.val)?)");
  if (other_names_.contains(written)) return other_names_.at(written);
  std::string name, row, cell, member;
  if (RE2::FullMatch(written, kCall, &member)) {
    const std::string part =
        resolve(contains(member, "[") ? member : member + "[i]");
    return contains(part, "[]") ? "sum(" + part + ")" : "";
  }
  if (!RE2::FullMatch(written, kPart, &name, &row, &cell, &member)) return "";
  const auto is_number = [](const std::string& index) {
    return RE2::FullMatch(index, R"(\d)");
  };
  for (const Argument& argument : arguments_) {
    if (member == ".val" && (argument.type.form == Type::kTree ||
                             argument.type.form == Type::kLinked))
      return argument.cells();
    if (argument.name != name || member == ".val") continue;
    if (!member.empty()) {
      if (row.empty()) return argument.is_list() ? argument.length() : "";
      return argument.has_rows() && cell.empty() ? argument.width() : "";
    }
    if (row.empty()) return argument.is_list() ? "" : name;
    if (is_number(row) || argument.holds_letters() ||
        argument.has_rows() == cell.empty())
      return "";
    if (!is_number(cell)) return argument.cells();
    return argument.layout == Argument::kRecords
               ? argument.field(std::stoi(cell))
               : "";
  }
  return "";
}

// Sentences that are bounds in other words.
std::string Grammar::rewritten(std::string line) const {
  static const RE2 kLead(
      R"((?i)^(the input is generated such that|it is guaranteed that) )"),
      kNodes(
          R"((?i)the number of (?:the )?nodes in (?:the|each|both) \w+ is in the range \[(.*), (.*)\])"),
      kSum(
          R"((?i)(?:the )?(?:total )?sum of (\S+) (?:(?:does|will) not exceed|is less than or equal to) (.*))"),
      kRises(R"((\w+)\[i\] < \w+\[i \+ 1\])"),
      kFields(R"((\w+)\[\w\] ==? \[(.*)\]( denotes .*)?)");
  RE2::Replace(&line, kLead, "");
  std::string one, other;
  if (RE2::FullMatch(line, kSum, &one, &other))
    return fmt::format("sum({}) <= {}", one, other);
  if (RE2::FullMatch(line, kRises, &one))
    return one + " is strictly increasing";
  if (RE2::FullMatch(line, kFields, &one, &other))
    return fmt::format("{}[i].length == {}", one, split(other, ',').size());
  if (!RE2::FullMatch(line, kNodes, &one, &other)) return line;
  Words lengths;
  for (const Argument& argument : arguments_) {
    if (argument.type.form == Type::kTree ||
        argument.type.form == Type::kLinked)
      lengths.push_back(argument.length());
  }
  return fmt::format("{} <= {} <= {}", one, fmt::join(lengths, ", "), other);
}

std::optional<Limit> Grammar::read_sentence(const std::string& line) const {
  static const RE2 kNoWord(
      R"(['"].['"]|\[\w\]|\(s\)|\(\w+, ?\w+\)|\[\w+, ?\w+\])"),
      kWord(R"((\w+))");
  std::string words = line;
  RE2::GlobalReplace(&words, kNoWord, " ");
  if (words.find_first_of("[<>=") != std::string::npos) return std::nullopt;
  const auto has = [&](const char* pattern) {
    return RE2::PartialMatch(lower(words), pattern);
  };
  std::set<std::size_t> subjects;
  re2::StringPiece rest(words);
  for (std::string word; RE2::FindAndConsume(&rest, kWord, &word);) {
    const auto named =
        std::find_if(arguments_.begin(), arguments_.end(),
                     [&](auto& argument) { return argument.name == word; });
    if (named != arguments_.end()) {
      subjects.insert(named - arguments_.begin());
    } else if (!is_known_word(word)) {
      return std::nullopt;
    }
  }
  const bool names_none = subjects.empty();
  for (std::size_t i = 0; names_none && i < arguments_.size(); ++i) {
    if (has("strings")
            ? arguments_[i].holds_letters()
            : has("pairs|tree") && arguments_[i].layout == Argument::kRecords)
      subjects.insert(i);
  }
  Limit limit;
  for (const std::size_t i : subjects) {
    const Argument& argument = arguments_[i];
    const std::size_t before = limit.properties.size();
    // It would be about each row, or each cell.
    if (argument.has_rows() && has("unique|distinct|sorted") &&
        contains(line, argument.name + "["))
      return std::nullopt;
    if (has("tree") && argument.layout == Argument::kRecords)
      limit.properties.push_back({i, Property::kTree});
    if (has("unique|distinct|strictly|no duplicate"))
      limit.properties.push_back({i, Property::kDistinct});
    if (has("non.increasing|descending|(^|[^n]) decreasing")) {
      limit.properties.push_back({i, Property::kFalling});
    } else if (has("sorted|increasing|ascending|non.decreasing")) {
      limit.properties.push_back({i, Property::kRising});
    }
    std::string after_names = line;
    RE2::GlobalReplace(&after_names, R"([A-Za-z_]\w*)", "");
    if (auto choices = choices_in(argument.holds_letters() ? line : after_names,
                                  argument.holds_letters());
        !choices.empty() && !has(R"(no leading|from -?\d)"))
      limit.properties.push_back({i, Property::kChoices, std::move(choices)});
    if (limit.properties.size() == before ||
        argument.layout == Argument::kOpaque)
      return std::nullopt;
  }
  if (limit.properties.empty()) return std::nullopt;
  return limit;
}

std::optional<Limit> Grammar::read(const std::string& line) const {
  const std::string plain = rewritten(line);
  auto relations = relations_in(
      plain, [&](const std::string& written) { return resolve(written); });
  std::optional<Limit> limit =
      relations ? Limit{"", std::move(*relations)} : read_sentence(plain);
  if (limit) limit->text = line;
  return limit;
}

}  // namespace memolab::inferred
