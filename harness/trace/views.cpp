#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "harness/trace/trace.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::trace {
namespace {

std::string outcome_word(std::optional<bool> won) {
  return !won ? "?" : *won ? "win" : "loss";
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
    text += trace.label(call.position) + ": " + outcome_word(call.won);
    if (call.hit)
      text += view::paint("  ← memo hit", view::Tone::kGood, colour);
    if (call.not_drawn > 0)
      text += view::paint(" (+" + count_of(call.not_drawn, "call") + ")",
                          view::Tone::kFaint, colour);
    text += "\n";
  }
  return text;
}

// With nothing on the heap there is no table, only the last three.
std::string held_text(const Trace& trace, std::size_t written) {
  constexpr std::size_t kWidest = 48;
  const std::size_t kept = trace.totals.counts.peak_bytes == 0 ? 3 : written;
  std::string strip = written > kWidest ? "…" : "";
  for (std::size_t i = written - std::min(written, kWidest); i < written; ++i) {
    strip += i + kept < written ? ' ' : trace.writes[i].won ? 'W' : 'L';
  }
  return strip;
}

std::string fill_text(const Trace& trace) {
  const auto size_of = [](const Write& write) {
    return std::popcount(write.position);
  };
  const bool in_layers = std::is_sorted(
      trace.writes.rbegin(), trace.writes.rend(),
      [&](auto& one, auto& other) { return size_of(one) < size_of(other); });
  std::string text;
  for (std::size_t i = 0; i < trace.writes.size(); ++i) {
    const Write& write = trace.writes[i];
    const std::string line =
        trace.label(write.position) + ": " + outcome_word(write.won);
    if (write.many > 0) {
      text += "one layer of blocks: " + count_of(write.many, "position") + "\n";
    } else if (trace.solver.game() == Game::kNim) {
      text += fmt::format("{:<18} {}\n", line, held_text(trace, i + 1));
    } else {
      if (in_layers &&
          (i == 0 || size_of(write) != size_of(trace.writes[i - 1]))) {
        text += "Sets of " + count_of(size_of(write), "number") + ":\n";
      }
      text += "  " + line + "\n";
    }
  }
  return text;
}

std::string cut_text(const Trace& trace) {
  if (trace.steps_cut() == 0) return "";
  return fmt::format(
      "The last {} are counted but not drawn; --max-steps draws more.",
      count_of(trace.steps_cut(), trace.calls.empty() ? "write" : "call"));
}

std::string totals_text(const Trace& trace) {
  const measure::Counts& counts = trace.totals.counts;
  return fmt::format("The first player {}. {}, {}, {} stored.",
                     trace.totals.first_player_wins ? "wins" : "loses",
                     count_of(counts.calls, "call"),
                     count_of(counts.memo_hits, "memo hit"),
                     count_of(counts.states, "state"));
}

}  // namespace

std::string as_text(const Trace& trace, bool colour) {
  std::string drawing =
      trace.calls.empty() ? fill_text(trace) : tree_text(trace, colour);
  if (drawing.empty()) drawing = "It answers with no call and no table.\n";
  return view::paragraph(
             fmt::format("{} on {}. Win and loss are for the player to move.",
                         trace.solver.label(),
                         describe(trace.solver.game(), trace.input))) +
         "\n" + drawing + "\n" + view::paragraph(cut_text(trace)) +
         view::paragraph(totals_text(trace));
}

std::string as_dot(const Trace& trace) {
  std::string dot = fmt::format(
      "digraph trace {{\n  label=\"{} {}\";\n  node [shape=box, style=filled, "
      "fillcolor=white];\n",
      totals_text(trace), cut_text(trace));
  const auto add_node = [&](std::size_t i, const std::string& label,
                            std::ptrdiff_t from, const char* style) {
    dot += fmt::format("  n{} [label=\"{}\"{}];\n", i, label, style);
    if (from >= 0) dot += fmt::format("  n{} -> n{};\n", from, i);
  };
  for (std::size_t i = 0; i < trace.calls.size(); ++i) {
    const Call& call = trace.calls[i];
    add_node(i,
             trace.label(call.position) + "\\n" + outcome_word(call.won) +
                 (call.hit ? ", memo hit" : ""),
             call.parent, call.hit ? ", fillcolor=lightblue" : "");
  }
  for (std::ptrdiff_t i = 0;
       trace.calls.empty() && i < std::ssize(trace.writes); ++i) {
    const Write& write = trace.writes[i];
    add_node(i,
             write.many > 0 ? count_of(write.many, "position")
                            : trace.label(write.position) + "\\n" +
                                  outcome_word(write.won),
             i - 1, "");
  }
  return dot + "}\n";
}

Json as_json(const Trace& trace) {
  Json nodes = Json::array();
  for (const Call& call : trace.calls) {
    nodes.push_back({{"position", call.position},
                     {"label", trace.label(call.position)},
                     {"parent", call.parent < 0 ? Json() : Json(call.parent)},
                     {"depth", call.depth},
                     {"hit", call.hit},
                     {"stored", call.stored},
                     {"wins", or_null(call.won)},
                     {"calls", call.calls}});
  }
  Json writes = Json::array();
  for (const Write& write : trace.writes) {
    writes.push_back(write.many > 0
                         ? Json{{"positions", write.many}}
                         : Json{{"position", write.position},
                                {"label", trace.label(write.position)},
                                {"wins", write.won}});
  }
  const Game game = trace.solver.game();
  const measure::Counts& counts = trace.totals.counts;
  return {{"game", name_of(game)},
          {"input", numbers_of(game, trace.input)},
          {"variant", trace.solver.variant->name},
          {"map", or_null(trace.solver.map)},
          {"first_player_wins", trace.totals.first_player_wins},
          {"calls", counts.calls},
          {"memo_hits", counts.memo_hits},
          {"states", counts.states},
          {"not_drawn", trace.steps_cut()},
          {"nodes", nodes},
          {"writes", writes}};
}

}  // namespace memolab::trace
