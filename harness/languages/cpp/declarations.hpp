// What one top-level piece is, and which names it declares and mentions.
#pragma once

#include <string>
#include <vector>

#include "harness/languages/cpp/outline.hpp"

namespace memolab::languages {

// Whether this head, as head_of gives it, opens a function's body.
bool has_a_body(const std::vector<std::string>& head);

// Each leaves the piece's place in the file unset.
Piece directive_piece(const std::string& line);
Piece declaration_piece(Tokens tokens, const Names& namespaces);

}  // namespace memolab::languages
