// Which pieces of a file an attempt may depend on, judging by names alone.
#pragma once

#include <cstddef>
#include <set>

#include "harness/languages/cpp/outline.hpp"

namespace memolab::languages {

using PieceSet = std::set<std::size_t>;

// `from`, the pieces whose names it mentions, and so on, never entering `shut`.
PieceSet reached_from(const Outline& outline, PieceSet from,
                      const PieceSet& shut = {});

// Whether the piece can change what `own` does without being named by it: as an
// operator, a specialisation, a macro's product, or an initialiser of a shared
// variable. `faulty` is what does not compile.
bool acts_unnamed(const Outline& outline, std::size_t piece,
                  const PieceSet& own, const PieceSet& faulty);

}  // namespace memolab::languages
