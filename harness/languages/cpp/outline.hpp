// The top-level pieces of a learner's file, found without parsing C++.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "harness/catalog/problem.hpp"
#include "harness/languages/cpp/tokens.hpp"
#include "harness/solutions/source.hpp"

namespace memolab::languages {

inline constexpr const char* kUsualClass = "Solution";

struct Piece {
  enum Kind {
    kDirective,
    kProse,
    kClass,
    kFunction,  // With its body.
    kAlias,     // using, typedef
    kOther,     // Variables, prototypes, and whatever else ends at a semicolon.
  };

  Kind kind = kOther;
  std::size_t begin = 0;
  std::size_t end = 0;
  int first_line = 0;
  int last_line = 0;
  std::string scope{};  // Enclosing namespaces, as "a::b::".
  std::string name{};   // Of a class or a function.
  std::string owner{};  // The class, if this defines a member outside it.
  Names declares{};
  Names mentions{};
  Names mentions_in_head{};
};

// A class that has or inherits a problem's method, or that method as a free
// function.
struct Candidate {
  std::size_t piece = 0;
  const Problem* problem = nullptr;
  int body_line = 0;  // Where the method is defined; 0 if it is only declared.
  std::string method{};
};

struct Outline {
  Source source;
  std::vector<Piece> pieces;
  std::vector<Candidate> attempts;

  std::string text_of(const Piece& piece) const {
    return source.text.substr(piece.begin, piece.end - piece.begin);
  }
};

Outline outline_of(Source source);

// The pieces that define the class's members outside it. Where classes share a
// name, a member belongs to the last one above it.
std::vector<std::size_t> members_of(const std::vector<Piece>& pieces,
                                    std::size_t of_class);

}  // namespace memolab::languages
