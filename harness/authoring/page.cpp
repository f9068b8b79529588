#include "harness/authoring/page.hpp"

#include <re2/re2.h>

namespace memolab::authoring {

Prose prose_of(const inferred::Statement& page) {
  static const RE2 kTitle(R"(#* *(?:(\d{1,6})\. )?(.{1,70}[^.:?,]))"),
      kEnd(
          R"((?i)((sample )?(example|input|output)[ \d]*:.*|(example|sample input)[ \d]*|constraints:?|limits:?))"),
      kButton(
          R"(Easy|Medium|Hard|Solved|Attempted|Topics|Companies|Hint|premium lock icon)"),
      kPromise(
          R"((?i)([^.\n]*\b(?:guaranteed|(?:tests?|cases|inputs?) (?:is |are )?generated|(?:may|can) assume (?:that )?(?:there|the (?:input|given|answer)|each input|all|every|no))\b[^.\n]*))");
  Prose prose;
  for (const std::string& whole : lines_of(page.text)) {
    const std::string line = trim(whole);
    if (RE2::FullMatch(line, kEnd)) break;
    if (RE2::FullMatch(line, kButton) ||
        (line.empty() &&
         (prose.statement.empty() || prose.statement.ends_with("\n\n"))) ||
        std::count(page.limits.begin(), page.limits.end(),
                   inferred::plain_limit(line)) > 0)
      continue;
    if (std::string number;
        prose.title.empty() && prose.statement.empty() &&
        RE2::FullMatch(line, kTitle, &number, &prose.title)) {
      prose.leetcode = number.empty() ? 0 : std::stoi(number);
    } else {
      prose.statement += line + "\n";
    }
  }
  prose.statement = trim(prose.statement);
  re2::StringPiece rest(prose.statement);
  for (std::string sentence; RE2::FindAndConsume(&rest, kPromise, &sentence);)
    prose.promises.push_back(trim(sentence));
  return prose;
}

}  // namespace memolab::authoring
