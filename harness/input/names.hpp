// Choosing from a list of names, forgiving letter case and hyphens.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace memolab {

// Lower-case letters and digits only, so Array-Memo equals array_memo.
std::string squash(std::string_view name);

// The index of `typed` in `names`. Throws BadInput, suggesting the nearest.
// `kind` says what was asked for: "problem", "map".
std::size_t choose_name(std::string_view typed,
                        const std::vector<std::string>& names,
                        std::string_view kind);

}  // namespace memolab
