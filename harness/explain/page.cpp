#include "harness/pages/page.hpp"

#include "generated/web_explain.hpp"
#include "harness/explain/charts.hpp"
#include "harness/explain/explain.hpp"
#include "harness/pages/page_data.hpp"

namespace memolab::explain {
namespace {

// Each with its number in the file that it comes from.
Json code_json(const Explanation& one) {
  Json lines = Json::array();
  int line = 0;
  for (const std::string& text : lines_of(one.source.text)) {
    ++line;
    Words notes;
    if (one.about.line > 0 && one.source.own_line(line) == one.about.line)
      notes.emplace_back("It fails here.");
    for (const cause::Mark& mark : one.marks) {
      if (mark.line == line) notes.push_back(mark.note);
    }
    lines.push_back({{"number", one.source.origin_of(line).line},
                     {"text", text},
                     {"notes", notes}});
  }
  return lines;
}

// The second is the same tree, with each repeat answered by the trial memo.
Json trees_json(const Explanation& one, std::size_t most_drawn) {
  // Its calls are not what fills the memory.
  if (!one.drawn || one.tree.empty() || one.cause == cause::Cause::kLargeTable)
    return {};
  const cause::Sample& drawn = one.telling ? *one.telling : *one.drawn;
  const trace::Tree own =
      trace::tree_by_arguments(drawn.profile, drawn.own.line, most_drawn);
  Json trees{{"label", with_names(*one.about.problem, drawn.input)},
             {"key", in_words(drawn.repeats.key)},
             {"replacesYours", one.telling.has_value()},
             {"own", {{"nodes", tree_json(own)}, {"calls", drawn.own.calls}}}};
  if (!one.evidence.memo || drawn.profile.calls.size() < drawn.own.calls)
    return trees;
  trace::Tree kept = with_a_memo(
      trace::tree_by_arguments(drawn.profile, drawn.own.line, drawn.own.calls));
  const std::size_t calls = kept.size();
  kept.resize(std::min(calls, own.size()));
  trees["memo"] = {{"nodes", tree_json(kept)}, {"calls", calls}};
  return trees;
}

}  // namespace

std::string as_html(const Result& result) {
  Json all = Json::array();
  for (const Explanation& one : result.explanations) {
    Words trials;
    for (const Trial& trial : one.trials)
      trials.push_back(trial_sentence(*one.about.problem, trial));
    all.push_back({{"title", title_of(one, result)},
                   {"trials", trials},
                   {"sentences", one.sentences},
                   {"advice", one.advice},
                   {"notes", notes_of(one)},
                   {"printed", one.trials.empty() ? "" : one.trials[0].printed},
                   {"next", one.about.language == "C++" ? one.next : ""},
                   {"language", one.about.language},
                   {"code", code_json(one)},
                   {"trees", trees_json(one, result.most_drawn)},
                   {"charts", growth_charts(one)}});
  }
  return pages::html_of(
      {"Why it is slow",
       std::string(generated::web_explain::kStyle),
       generated::web_explain::kScript,
       {{"explanations", all}, {"variants", pages::variants_json()}}});
}

}  // namespace memolab::explain
