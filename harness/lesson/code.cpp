#include "harness/lesson/code.hpp"

#include <re2/re2.h>

#include <map>

#include "harness/pages/page_data.hpp"

namespace memolab::lesson {
namespace {

// With its marks. Empty if the file starts with code.
std::string top_comment(const Solution& solution) {
  static const RE2 kInPython(
      R"(\A((?:#!.*\n)?\s*(?s:r?""".*?"""|r?'''.*?'''|(?:#[^\n]*\n)+)))");
  static const RE2 kElsewhere(R"(\A(\s*(?s:/\*.*?\*/|(?://[^\n]*\n)+)))");
  std::string comment;
  RE2::PartialMatch(
      solution.source.text,
      solution.traits.language == "Python" ? kInPython : kElsewhere, &comment);
  return comment;
}

catalog::Heading heading_in(const std::string& comment, const Traits& traits) {
  constexpr std::size_t kLongestTitle = 40;
  static const std::map<std::string, std::string> kByRole{
      {"naive", "Naive recursion"}, {"memo", "Memo"}, {"table", "Table"}};
  static const RE2 kMarks(
      R"(^\s*(#!.*|r?"""|r?'''|#+|//+|/\*+|\*+/?)|("""|'''|\*+/)\s*$)");
  Words lines;
  for (std::string line : lines_of(comment)) {
    RE2::GlobalReplace(&line, kMarks, "");
    line = trim(line);
    if (!lines.empty() && lines.back().starts_with("Time ") &&
        !lines.back().ends_with('.')) {
      lines.back() += " " + line;  // heading_of wants the costs on one line.
    } else if (!line.empty()) {
      lines.push_back(line);
    }
  }
  // A sentence is no title.
  if (lines.empty() || lines[0].size() > kLongestTitle ||
      lines[0].ends_with('.'))
    lines.insert(lines.begin(), kByRole.contains(traits.role)
                                    ? kByRole.at(traits.role)
                                    : traits.name);
  std::string plain;
  for (const std::string& line : lines) plain += "// " + line + "\n";
  return catalog::heading_of(plain);
}

}  // namespace

Json code_of(const Solution& solution) {
  const Traits& traits = solution.traits;
  if (const auto* variant =
          catalog::find_variant(solution.problem, traits.name))
    return pages::variant_json(*variant);
  const std::string comment = top_comment(solution);
  const catalog::Heading heading = heading_in(comment, traits);
  const Json file{{"path", traits.name},
                  {"text", solution.source.text},
                  {"language", traits.language},
                  {"headingLines", lines_of(comment).size()}};
  return {{"game", solution.problem.name},
          {"name", traits.name},
          {"colour", pages::colour_of(solution.problem, traits.name)},
          {"title", heading.title},
          {"idea", heading.idea},
          {"bottleneck", heading.bottleneck},
          {"files", Json::array({file})}};
}

}  // namespace memolab::lesson
