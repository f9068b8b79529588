// Times, sizes and counts, and the one way each is written for people.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace memolab {

using Seconds = std::chrono::duration<double>;
using Bytes = std::uint64_t;

inline constexpr Bytes kKiB = 1024;
inline constexpr Bytes kMiB = 1024 * kKiB;
inline constexpr Bytes kGiB = 1024 * kMiB;

std::string format_number(double value);        // 0.42, 1.63, 12.5, 1,240
std::string format_count(std::uint64_t count);  // 3,882,809
std::string format_time(Seconds time);          // 12.5 ms, 3.10 days
std::string format_bytes(Bytes bytes);          // 1.00 MiB
std::string format_percent(double fraction);    // 4.2%

// With three digits at most, and none beyond the first that `error`, a share of
// the ratio, makes doubtful: 367,987 at 0.19 is "370,000×".
std::string format_ratio(double ratio, double error);

// "1 call", "1,306 calls".
std::string count_of(std::uint64_t count, std::string_view noun);

}  // namespace memolab
