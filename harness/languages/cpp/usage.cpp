#include "harness/languages/cpp/usage.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <vector>

#include "harness/base/interrupt.hpp"

namespace memolab::languages {
namespace {

bool share_a_name(const Names& some, const Names& others) {
  return std::any_of(some.begin(), some.end(),
                     [&](auto& name) { return others.contains(name); });
}

// Overload resolution and the library find these by their parameters' types.
bool is_found_by_type(const Outline& outline, const Piece& piece) {
  static const RE2 kSpecialisation(R"(^template\s*<\s*>)");
  static const Names kHooks{"begin", "end", "get", "hash_value", "swap"};
  const bool is_operator = piece.kind == Piece::kFunction &&
                           piece.mentions_in_head.contains("operator");
  return is_operator || share_a_name(piece.declares, kHooks) ||
         piece.scope.starts_with("std::") ||
         RE2::PartialMatch(outline.text_of(piece), kSpecialisation);
}

bool has_parameter_out_of_reach(const Outline& outline, const Piece& piece,
                                const PieceSet& used) {
  // What a solution prints is not its answer.
  if (piece.mentions_in_head.contains("ostream")) return true;
  for (std::size_t i = 0; i < outline.pieces.size(); ++i) {
    const Piece& other = outline.pieces[i];
    if (other.kind == Piece::kClass && &other != &piece && !used.contains(i) &&
        piece.mentions_in_head.contains(other.name)) {
      return true;
    }
  }
  return false;
}

bool is_made_by_a_macro(const Outline& outline, const Piece& piece) {
  return piece.declares.empty() && piece.owner.empty() &&
         std::any_of(outline.pieces.begin(), outline.pieces.end(),
                     [&](const Piece& other) {
                       return other.kind == Piece::kDirective &&
                              other.declares.contains(piece.name);
                     });
}

}  // namespace

PieceSet reached_from(const Outline& outline, PieceSet from,
                      const PieceSet& shut) {
  throw_if_interrupted();
  std::multimap<std::string, std::size_t> unreached;
  for (std::size_t i = 0; i < outline.pieces.size(); ++i) {
    if (shut.contains(i)) continue;
    const Piece& piece = outline.pieces[i];
    for (const std::string& name : piece.declares) unreached.emplace(name, i);
    if (!piece.owner.empty()) unreached.emplace(piece.owner, i);
  }
  for (std::vector open(from.begin(), from.end()); !open.empty();) {
    const Piece& piece = outline.pieces[open.back()];
    open.pop_back();
    for (const std::string& name : piece.mentions) {
      while (const auto found = unreached.extract(name)) {
        if (from.insert(found.mapped()).second) open.push_back(found.mapped());
      }
    }
  }
  return from;
}

bool acts_unnamed(const Outline& outline, std::size_t index,
                  const PieceSet& own, const PieceSet& faulty) {
  const Piece& piece = outline.pieces[index];
  if (piece.kind == Piece::kDirective || is_made_by_a_macro(outline, piece))
    return true;
  const PieceSet used = reached_from(outline, own);
  if (is_found_by_type(outline, piece))
    return !has_parameter_out_of_reach(outline, piece, used);
  const bool runs_at_start =
      piece.kind == Piece::kOther ||
      (piece.kind == Piece::kClass && piece.declares.size() > 1) ||
      piece.mentions_in_head.contains("constructor");
  if (!runs_at_start) return false;
  const PieceSet touched = reached_from(outline, {index}, own);
  return std::any_of(touched.begin(), touched.end(), [&](std::size_t i) {
    const Piece& other = outline.pieces[i];
    return other.kind == Piece::kOther && used.contains(i) &&
           !faulty.contains(i);
  });
}

}  // namespace memolab::languages
