// Unpacking an archive that a stranger made, and packing a zip.
#pragma once

#include <cstdint>
#include <map>

#include "harness/mark/student.hpp"

namespace memolab::mark {

// What may still be unpacked.
struct Allowance {
  Bytes size = 0;
  std::int64_t files = 0;
};

// The path itself, or else "name (2).py" and so on.
fs::path unused_path(const fs::path& wanted);

bool has_archive_ending(const fs::path& file);

// Writes only within `folder`, and keeps each of two entries with one path.
// Throws BadInput if the
// archive is damaged, or before writing anything if it is past the allowance.
void unpack(const Upload& archive, const fs::path& folder,
            Allowance& allowance);

// The same texts, by their names, always give the same bytes.
std::string zipped(const std::map<std::string, std::string>& files);

}  // namespace memolab::mark
