// Unpacking an archive that a stranger made.
#pragma once

#include <cstdint>

#include "harness/base/files.hpp"

namespace memolab::mark {

// What may still be unpacked.
struct Allowance {
  Bytes size = 0;
  std::int64_t files = 0;
};

bool has_archive_ending(const fs::path& file);

// Writes only plain files, and only within `folder`. Throws BadInput if the
// archive is damaged, or before writing anything if it is past the allowance.
void unpack(const fs::path& archive, const fs::path& folder,
            Allowance& allowance);

}  // namespace memolab::mark
