// A tree of calls, and its forms for a terminal, Graphviz and JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/input/value.hpp"
#include "harness/solutions/calls.hpp"

namespace memolab::trace {

struct Call : solutions::Call {
  std::uint64_t not_drawn = 0;  // Of its calls, the ones below no drawn child.
  std::string label{}, value_text{};  // The position and the value, in words.
};

using Tree = std::vector<Call>;  // In the order made.

// Of the first calls, and without their words.
Tree tree_of(const std::vector<solutions::Call>& calls, std::size_t most);

std::string tree_text(const Tree& tree, bool colour);
std::string tree_dot(const Tree& tree, const std::string& title);
Json tree_json(const Tree& tree);

// The parts of a graph in DOT. `from` is the node that leads to it, or -1.
std::string dot_graph(const std::string& title, const std::string& nodes);
std::string dot_node(std::size_t index, const std::string& label,
                     std::ptrdiff_t from, const char* style = "");

}  // namespace memolab::trace
