// Numbers, times and sizes as people type them. Each throws BadInput.
#pragma once

#include <cstdint>
#include <string_view>

#include "harness/base/units.hpp"

namespace memolab {

// 1000000, 1_000_000, 1,000,000, 1e6, 2.5e3, 2^31-1, 1e9+7. Never negative.
std::int64_t parse_count(std::string_view text);

Seconds parse_time(std::string_view text);     // 2, 2s, 500ms, 1.5min
Bytes parse_bytes(std::string_view text);      // 256M, 256MiB, 1.5G
double parse_fraction(std::string_view text);  // 5%, 0.05

}  // namespace memolab
