// The top-level pieces of a learner's file, found without parsing C++.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/input/game.hpp"

namespace memolab::judge {

struct Piece {
  enum Kind { kDirective, kProse, kMain, kClass, kOther };

  Kind kind = kOther;
  std::size_t begin = 0;
  std::size_t end = 0;
  int first_line = 0;
  int last_line = 0;
  std::string head{};   // Its code up to the first brace, on one line.
  std::string scope{};  // Enclosing namespaces, as "a::b::".
  std::string name{};   // Of a class.
};

// A class with a game's method, or that method as a free function.
struct Attempt {
  std::size_t piece = 0;
  Game game = Game::kCanIWin;
};

struct Outline {
  std::string source;
  std::vector<Piece> pieces;
  std::vector<Attempt> attempts;
};

Outline outline_of(const std::string& source);

std::string method_of(Game game);

}  // namespace memolab::judge
