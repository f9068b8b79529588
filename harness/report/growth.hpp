// How each variant's time and memory grow, beside what its header claims.
#pragma once

#include "harness/report/selection.hpp"
#include "harness/timing/growth.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {

struct Growth {
  timing::Class measured = timing::Class::kUnknown;
  timing::Class claimed = timing::Class::kUnknown;
  std::string claim{};       // As the header has it.
  std::string difference{};  // Why the two differ, if they do.
};

struct VariantGrowth {
  Slice sizes;
  Growth time, memory;
};

std::vector<VariantGrowth> growth_in(const Run& run, const Problem& problem);
view::Table growth_table(const Run& run, const Problem& problem);
Json growth_json(const Run& run);

}  // namespace memolab::report
