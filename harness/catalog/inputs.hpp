// The inputs that follow from a problem's declaration.
#pragma once

#include <optional>

#include "harness/catalog/problem.hpp"

namespace memolab {

// With every size filled in, and each list in order.
Sizes sizes_of(const Problem& problem);

// Always the same input for one size. Throws BadInput if there is none.
Input input_of_size(const Problem& problem, std::int64_t size);

// As a problem's Details write it.
Input declared_input(const Problem& problem, const std::string& typed);

Input example_input(const Problem& problem);
Input race_input(const Problem& problem);  // Where verdicts differ most.

bool is_within_limits(const Problem& problem,
                      const Input& input);  // The judge's.
// Those that are within the limits, and that a folder's other rules allow.
Inputs valid_among(const Problem& problem, Inputs inputs);
std::string limits_text(const Problem& problem);  // n from 1 to 45

// The inputs within the judge's limits, if they can all be tried.
struct Domain {
  Inputs listed;  // Smallest first: all of them, or of a swept range the first.
  std::optional<Range> swept;  // A single number, with too many values to list.

  bool is_listed() const { return !listed.empty() && !swept; }
};

Domain domain_of(const Problem& problem);

// Within the judge's limits, smallest first: inputs of every small size, of
// the sizes around each power of two, and of seeded sizes between those.
Inputs seeded_inputs(const Problem& problem);

Inputs drawn_inputs(const Problem& problem);  // Small enough to draw.

Inputs sample_of(const Inputs& inputs, std::size_t most);  // Evenly spread.

}  // namespace memolab
