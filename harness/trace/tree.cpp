#include "harness/trace/tree.hpp"

#include <fmt/format.h>

#include "harness/base/encoding.hpp"
#include "harness/base/text.hpp"
#include "harness/measure/value_json.hpp"
#include "harness/view/terminal.hpp"

namespace memolab::trace {
namespace {

std::string dot_text(const std::string& text) {
  return replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""),
                     "\n", "\\n");
}

}  // namespace

Tree tree_of(const std::vector<solutions::Call>& calls, std::size_t most) {
  Tree tree;
  for (const solutions::Call& call : calls) {
    if (tree.size() == most) break;
    tree.push_back({call, call.calls - 1});
    if (call.parent >= 0) tree[call.parent].not_drawn -= call.calls;
  }
  return tree;
}

std::string tree_text(const Tree& tree, bool colour) {
  constexpr int kDeepestIndent = 12;
  std::vector<int> last_child(tree.size() + 1);  // By parent + 1.
  for (int i = 0; i < std::ssize(tree); ++i) last_child[tree[i].parent + 1] = i;
  std::vector<bool> continues;  // For each depth: is a sibling still to come?
  std::string text;
  for (int i = 0; i < std::ssize(tree); ++i) {
    const Call& call = tree[i];
    continues.resize(call.depth);
    continues.push_back(last_child[call.parent + 1] != i);
    for (int depth = 1; depth < std::min(call.depth, kDeepestIndent); ++depth)
      text += continues[depth] ? "│ " : "  ";
    if (call.depth > kDeepestIndent) text += fmt::format("[{}] ", call.depth);
    if (call.depth > 0) text += continues.back() ? "├ " : "└ ";
    text += printable(call.label + ": " + call.value_text);
    if (call.hit)
      text += view::paint("  ← memo hit", view::Tone::kGood, colour);
    if (call.not_drawn > 0)
      text += view::paint(" (+" + count_of(call.not_drawn, "call") + ")",
                          view::Tone::kFaint, colour);
    text += "\n";
  }
  return text;
}

std::string tree_dot(const Tree& tree, const std::string& title) {
  std::string nodes;
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const Call& call = tree[i];
    nodes += dot_node(
        i, call.label + "\n" + call.value_text + (call.hit ? ", memo hit" : ""),
        call.parent, call.hit ? ", fillcolor=lightblue" : "");
  }
  return dot_graph(title, nodes);
}

Json tree_json(const Tree& tree) {
  Json nodes = Json::array();
  for (const Call& call : tree) {
    nodes.push_back({{"position", as_json(call.position)},
                     {"label", call.label},
                     {"parent", call.parent < 0 ? Json() : Json(call.parent)},
                     {"depth", call.depth},
                     {"hit", call.hit},
                     {"stored", call.stored},
                     {"answer", as_json(call.value)},
                     {"answer_text", call.value_text},
                     {"calls", call.calls}});
  }
  return nodes;
}

std::string dot_graph(const std::string& title, const std::string& nodes) {
  return fmt::format(
      "digraph trace {{\n  label=\"{}\";\n  node [shape=box, style=filled, "
      "fillcolor=white];\n{}}}\n",
      dot_text(title), nodes);
}

std::string dot_node(std::size_t index, const std::string& label,
                     std::ptrdiff_t from, const char* style) {
  return fmt::format("  n{} [label=\"{}\"{}];\n", index, dot_text(label),
                     style) +
         (from >= 0 ? fmt::format("  n{} -> n{};\n", from, index) : "");
}

}  // namespace memolab::trace
