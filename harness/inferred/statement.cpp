#include "harness/inferred/statement.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace memolab::inferred {
namespace {

std::string without_markup(std::string page) {
  static const RE2 kTag(
      R"(</?(p|pre|ul|ol|li|div|span|strong|b|em|i|u|code|sub|sup|font|img|a|h\d)( [^<>]*)?/?>)"),
      kBreak(R"(<br ?/?>|</(p|li|pre)>)"), kFence(R"((?m)^\s*(```|~~~).*$)"),
      kHeading(
          R"((?m)^[ \t>]*#*[ \t]*[-*]?[ \t]*(?:\*\*|__)?((?:Sample )?(?:Input|Output|Explanation|Example|Constraints|Follow.up)[ \d]*:?)(?:\*\*|__)?)");
  page = replace_all(page, "<sup>", "^");
  RE2::GlobalReplace(&page, kBreak, "\n");
  RE2::GlobalReplace(&page, kTag, "");
  RE2::GlobalReplace(&page, kFence, "");
  RE2::GlobalReplace(&page, kHeading, R"(\1)");
  for (const auto& [written, meant] : {std::pair{"&lt;", "<"},
                                       {"&gt;", ">"},
                                       {"&quot;", "\""},
                                       {"&#39;", "'"},
                                       {"&nbsp;", " "},
                                       {"&amp;", "&"},
                                       {"`", ""},
                                       {"\\[", "["},
                                       {"\\]", "]"}})
    page = replace_all(page, written, meant);
  return page;
}

std::vector<Statement::Example> examples_in(const Words& lines) {
  static const RE2 kPart(
      R"(\s*(?:(?:Sample )?(Input|Output)[ \d]*:|Sample (Input|Output)[ \d]*(?:Copy)?$)(.*))"),
      kOther(R"(\s*(Example|Explanation|Constraints|Note)\b.*)");
  std::vector<Statement::Example> examples;
  std::string* part = nullptr;
  for (std::string line : lines) {
    std::string one, other, rest;
    if (RE2::FullMatch(line, kPart, &one, &other, &rest)) {
      if (one + other == "Input") {
        part = &examples.emplace_back().input;
      } else {
        part = examples.empty() ? nullptr : &examples.back().output;
      }
      line = rest;
    } else if (RE2::FullMatch(line, kOther) ||
               (part != nullptr && !part->empty() && trim(line).empty() &&
                part == &examples.back().output)) {
      part = nullptr;
    }
    if (part != nullptr && !trim(line).empty() && trim(line) != "Copy")
      *part += trim(line) + "\n";
  }
  // A heading over a description of the input has no output under it.
  std::erase_if(examples, [](auto& one) {
    return one.input.empty() || one.output.empty();
  });
  return examples;
}

Words limit_lines(const Words& lines) {
  static const RE2 kStart(R"((?i)\s*(constraints|limits):?\s*)"),
      kEnd(
          R"((?i)\s*(follow.?up|example|sample|input\s*$|input:|note:|seen this|accepted|topics|hint|discussion|solutions?\s*$|#|<!--).*)");
  auto line = std::find_if(lines.begin(), lines.end(), [](auto& one) {
    return RE2::FullMatch(one, kStart);
  });
  const bool has_heading = line != lines.end();
  Words limits;
  for (line = has_heading ? line + 1 : lines.begin(); line != lines.end();
       ++line) {
    if (has_heading && RE2::FullMatch(*line, kEnd)) break;
    const std::string limit = plain_limit(*line);
    if (has_heading ? !limit.empty()
                    : RE2::PartialMatch(limit, R"(^-?\d[\d^* ]*<)"))
      limits.push_back(limit);
  }
  return limits;
}

// A browser copies 10⁵ as 105. No real limit is 102 to 109, 1010 to 1018, or
// one of the three sizes of an integer.
void restore_superscripts(Statement& statement) {
  static const RE2 kFlattened(R"(\b(10(?:[2-9]|1[0-8])|2(?:31|32|63))\b)");
  for (const std::string& limit : statement.limits) {
    if (contains(limit, "^")) return;
  }
  for (std::string& limit : statement.limits) {
    for (std::string flat; RE2::PartialMatch(limit, kFlattened, &flat);) {
      const std::string power =
          std::string(flat).insert(flat[0] == '1' ? 2 : 1, "^");
      RE2::Replace(&limit, kFlattened, power);
      const std::string reading = fmt::format("{} as {}", flat, power);
      if (std::count(statement.readings.begin(), statement.readings.end(),
                     reading) == 0)
        statement.readings.push_back(reading);
    }
  }
}

}  // namespace

std::string plain_limit(const std::string& line) {
  static const RE2 kBullet(R"(^\s*([-*+•]|\d+\.)\s+)"),
      kRaised("([⁰¹²³⁴⁵⁶⁷⁸⁹]+)"), kThousands(R"((\d),(\d{3})\b)");
  std::string limit = line;
  RE2::Replace(&limit, kBullet, "");
  RE2::GlobalReplace(&limit, kRaised, R"(^\1)");
  int digit = 0;
  for (const char* raised : {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"})
    limit = replace_all(limit, raised, std::to_string(digit++));
  RE2::GlobalReplace(&limit, R"((\d)\*\*(\d))", R"(\1^\2)");
  for (const auto& [written, meant] : {std::pair{"≤", "<="},
                                       {"≥", ">="},
                                       {"≠", "!="},
                                       {"\\leq", "<="},
                                       {"\\le", "<="},
                                       {"×", "*"},
                                       {"·", "*"},
                                       {"⋅", "*"},
                                       {"\\cdot", "*"},
                                       {"\\times", "*"},
                                       {"−", "-"},
                                       {"**", ""},
                                       {"$", ""},
                                       {"\\", ""}})
    limit = replace_all(limit, written, meant);
  RE2::GlobalReplace(&limit, R"(\^\{(\d+)\})", R"(^\1)");
  RE2::GlobalReplace(&limit, R"(\blen\(([\w\[\]]+)\))", R"(\1.length)");
  while (RE2::Replace(&limit, kThousands, R"(\1\2)")) {
  }
  limit = trim(limit);
  if (limit.ends_with('.')) limit.pop_back();
  return limit;
}

Statement read_statement(const std::string& page) {
  // Longer than this, a line is no limit, and would only be slow to read.
  constexpr std::size_t kLongestLimit = 400;
  Statement statement{without_markup(page)};
  Words lines = lines_of(statement.text);
  statement.examples = examples_in(lines);
  for (std::string& line : lines) line = line.substr(0, kLongestLimit);
  statement.limits = limit_lines(lines);
  restore_superscripts(statement);
  return statement;
}

}  // namespace memolab::inferred
