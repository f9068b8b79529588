// A tree of calls, and its forms for a terminal, Graphviz and JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/input/value.hpp"

namespace memolab::trace {

struct Call {
  Value position;  // The subproblem.
  int parent = -1;
  int depth = 0;
  bool hit = false;
  bool stored = false;
  std::uint64_t calls = 1;      // In its subtree, itself included.
  std::uint64_t not_drawn = 0;  // Of those, the ones below no drawn child.
  // What it returned or, if the variant does not mark that, what it stored.
  std::optional<Value> value{};
  std::string label{}, value_text{};  // The position and the value, in words.
};

using Tree = std::vector<Call>;  // In the order made.

std::string tree_text(const Tree& tree, bool colour);
std::string tree_dot(const Tree& tree, const std::string& title);
Json tree_json(const Tree& tree);

// The parts of a graph in DOT. `from` is the node that leads to it, or -1.
std::string dot_graph(const std::string& title, const std::string& nodes);
std::string dot_node(std::size_t index, const std::string& label,
                     std::ptrdiff_t from, const char* style = "");

}  // namespace memolab::trace
