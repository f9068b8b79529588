#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <set>
#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/trace/trace.hpp"
#include "harness/view/table.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::trace {
namespace {

std::string value_text(const Trace& trace, const std::optional<Value>& value) {
  const auto& words = trace.solver.problem().details.brief_outcomes;
  if (!value) return "?";
  if (const auto own = trace.solver.problem().value_text) return own(*value);
  return words.empty() ? abridged(*value) : words.at(value->number != 0);
}

bool has_reads(const Trace& trace) {
  return std::any_of(trace.writes.begin(), trace.writes.end(),
                     [](auto& write) { return !write.reads.empty(); });
}

std::string dot_text(const std::string& text) {
  return replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"");
}

std::string tree_text(const Trace& trace, bool colour) {
  constexpr int kDeepestIndent = 12;
  std::vector<int> last_child(trace.calls.size() + 1);  // By parent + 1.
  for (int i = 0; i < std::ssize(trace.calls); ++i)
    last_child[trace.calls[i].parent + 1] = i;
  std::vector<bool> continues;  // For each depth: is a sibling still to come?
  std::string text;
  for (int i = 0; i < std::ssize(trace.calls); ++i) {
    const Call& call = trace.calls[i];
    continues.resize(call.depth);
    continues.push_back(last_child[call.parent + 1] != i);
    for (int depth = 1; depth < std::min(call.depth, kDeepestIndent); ++depth)
      text += continues[depth] ? "│ " : "  ";
    if (call.depth > kDeepestIndent) text += fmt::format("[{}] ", call.depth);
    if (call.depth > 0) text += continues.back() ? "├ " : "└ ";
    text += printable(trace.label(call.position) + ": " +
                      value_text(trace, call.value));
    if (call.hit)
      text += view::paint("  ← memo hit", view::Tone::kGood, colour);
    if (call.not_drawn > 0)
      text += view::paint(" (+" + count_of(call.not_drawn, "call") + ")",
                          view::Tone::kFaint, colour);
    text += "\n";
  }
  return text;
}

std::string fill_text(const Trace& trace, Margins margins) {
  std::string text;
  for (std::size_t i = 0; i < trace.writes.size(); ++i) {
    const Write& write = trace.writes[i];
    if (margins.above.contains(i)) text += margins.above[i] + "\n";
    if (write.many > 0) {
      text += "in one stroke: " + count_of(write.many, "position") + "\n";
      continue;
    }
    std::string line = fmt::format(
        "{:<18} {}",
        trace.label(write.position) + ": " + value_text(trace, write.value),
        margins.beside[i]);
    line = trim(line);
    std::vector<std::string> reads;
    for (const Value& read : write.reads) reads.push_back(trace.label(read));
    const std::string from =
        reads.empty() ? "" : fmt::format("← {}", fmt::join(reads, "; "));
    const std::string both = trim(fmt::format("{:<26}  {}", line, from));
    text += display_width(both) <= 78
                ? "  " + printable(both) + "\n"
                : "  " + printable(line) + "\n" + view::paragraph(from, 6);
  }
  return text;
}

// If every position is a row and a column, the table as the writes leave it.
std::string grid_text(const Trace& trace) {
  std::map<std::int64_t, std::map<std::int64_t, std::string>> cells;
  std::set<std::int64_t> columns;
  for (const Write& write : trace.writes) {
    const Values& at = write.position.items;
    if (at.size() != 2 || at[0].kind != Value::kNumber ||
        at[1].kind != Value::kNumber)
      return "";
    cells[at[0].number][at[1].number] = value_text(trace, write.value);
    columns.insert(at[1].number);
  }
  constexpr std::size_t kMostColumns = 16;
  if (columns.size() > kMostColumns) return "";
  view::Table table{"", {""}, std::string(columns.size() + 1, 'r')};
  for (const std::int64_t column : columns)
    table.header.push_back(std::to_string(column));
  for (auto& [row, values] : cells) {
    table.rows.push_back({std::to_string(row) + " |"});
    for (const std::int64_t column : columns)
      table.rows.back().push_back(values[column]);
  }
  return cells.empty() ? "" : "\n" + view::as_text(table);
}

std::string cut_text(const Trace& trace) {
  if (trace.steps_cut() == 0) return "";
  return fmt::format(
      "The last {} are counted but not drawn; --max-steps draws more.",
      count_of(trace.steps_cut(), trace.calls.empty() ? "write" : "call"));
}

std::string totals_text(const Trace& trace) {
  const measure::Counts& counts = trace.totals.counts;
  return fmt::format(
      "{}. {}, {}, {} stored.",
      capitalised(answer_text(trace.solver.problem(), trace.totals.value)),
      count_of(counts.calls, "call"), count_of(counts.memo_hits, "memo hit"),
      count_of(counts.states, "state"));
}

}  // namespace

std::string as_text(const Trace& trace, const Margins& margins, bool colour) {
  std::string drawing = trace.calls.empty()
                            ? fill_text(trace, margins) + grid_text(trace)
                            : tree_text(trace, colour);
  if (drawing.empty()) drawing = "It answers with no call and no table.\n";
  const Problem& problem = trace.solver.problem();
  std::string heading = fmt::format("{} on {}.", trace.solver.label(),
                                    describe(problem, trace.input));
  if (!problem.details.recurrence.empty())
    heading += " " + problem.details.recurrence;
  if (has_reads(trace)) heading += " ← marks the cells that a write read.";
  return view::paragraph(heading) + "\n" + drawing + "\n" +
         view::paragraph(cut_text(trace)) + view::paragraph(totals_text(trace));
}

std::string as_dot(const Trace& trace) {
  std::string dot = fmt::format(
      "digraph trace {{\n  label=\"{} {}\";\n  node [shape=box, style=filled, "
      "fillcolor=white];\n",
      dot_text(totals_text(trace)), cut_text(trace));
  const auto node_text = [&](const Value& position,
                             const std::optional<Value>& value) {
    return dot_text(trace.label(position)) + "\\n" +
           dot_text(value_text(trace, value));
  };
  const auto add_node = [&](std::size_t i, const std::string& label,
                            std::ptrdiff_t from, const char* style) {
    dot += fmt::format("  n{} [label=\"{}\"{}];\n", i, label, style);
    if (from >= 0) dot += fmt::format("  n{} -> n{};\n", from, i);
  };
  for (std::size_t i = 0; i < trace.calls.size(); ++i) {
    const Call& call = trace.calls[i];
    add_node(
        i,
        node_text(call.position, call.value) + (call.hit ? ", memo hit" : ""),
        call.parent, call.hit ? ", fillcolor=lightblue" : "");
  }
  // Arrows go from what a write read or, if that is not marked, in order.
  const bool chained = !has_reads(trace);
  std::map<Value, std::ptrdiff_t> written;
  for (std::ptrdiff_t i = 0;
       trace.calls.empty() && i < std::ssize(trace.writes); ++i) {
    const Write& write = trace.writes[i];
    add_node(i,
             write.many > 0 ? count_of(write.many, "position")
                            : node_text(write.position, write.value),
             chained ? i - 1 : -1, "");
    for (const Value& read : write.reads) {
      if (written.contains(read))
        dot += fmt::format("  n{} -> n{};\n", written[read], i);
    }
    written[write.position] = i;
  }
  return dot + "}\n";
}

Json as_json(const Trace& trace) {
  Json nodes = Json::array();
  for (const Call& call : trace.calls) {
    nodes.push_back({{"position", as_json(call.position)},
                     {"label", trace.label(call.position)},
                     {"parent", call.parent < 0 ? Json() : Json(call.parent)},
                     {"depth", call.depth},
                     {"hit", call.hit},
                     {"stored", call.stored},
                     {"answer", as_json(call.value)},
                     {"answer_text", value_text(trace, call.value)},
                     {"calls", call.calls}});
  }
  Json writes = Json::array();
  for (const Write& write : trace.writes) {
    writes.push_back(write.many > 0
                         ? Json{{"positions", write.many}}
                         : Json{{"position", as_json(write.position)},
                                {"label", trace.label(write.position)},
                                {"answer", as_json(write.value)},
                                {"reads", as_json(list_of(write.reads))}});
  }
  const Problem& problem = trace.solver.problem();
  const measure::Counts& counts = trace.totals.counts;
  return {{"game", problem.name},
          {"input", as_json(trace.input)},
          {"variant", trace.solver.variant->name},
          {"map", or_null(trace.solver.map)},
          {"answer", as_json(trace.totals.value)},
          {"calls", counts.calls},
          {"memo_hits", counts.memo_hits},
          {"states", counts.states},
          {"not_drawn", trace.steps_cut()},
          {"nodes", nodes},
          {"writes", writes}};
}

}  // namespace memolab::trace
