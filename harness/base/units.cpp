#include "harness/base/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace memolab {

std::string format_count(std::uint64_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) {
    digits.insert(end - 3, ",");
  }
  return digits;
}

std::string format_number(double value) {
  if (value < 9.995) return fmt::format("{:.2f}", value);
  if (value < 99.95) return fmt::format("{:.1f}", value);
  if (value < 1e9) return format_count(std::llround(value));
  return fmt::format("{:.1e}", value);
}

std::string format_time(Seconds time) {
  struct Unit {
    const char* name;
    double seconds;
    double used_below;
  };
  constexpr std::array<Unit, 7> kUnits{{{"ns", 1e-9, 999.5},
                                        {"µs", 1e-6, 999.5},
                                        {"ms", 1e-3, 999.5},
                                        {"s", 1, 120},
                                        {"min", 60, 120},
                                        {"h", 3600, 48},
                                        {"days", 86400, 730}}};
  for (const Unit& unit : kUnits) {
    const double amount = time.count() / unit.seconds;
    if (amount < unit.used_below) {
      return format_number(amount) + " " + unit.name;
    }
  }
  return format_number(time / std::chrono::years(1)) + " years";
}

std::string format_bytes(Bytes bytes) {
  if (bytes < kKiB) return fmt::format("{} B", bytes);
  double amount = static_cast<double>(bytes) / kKiB;
  for (const char* unit : {"KiB", "MiB", "GiB", "TiB", "PiB"}) {
    if (amount < 1023.5) return format_number(amount) + " " + unit;
    amount /= kKiB;
  }
  return format_number(amount) + " EiB";
}

std::string format_ratio(double ratio, double error) {
  const auto place_of = [](double value) {
    return static_cast<int>(std::floor(std::log10(value)));
  };
  if (ratio <= 0) return "0×";
  const int first = place_of(ratio);
  const int last = std::clamp(place_of(ratio * std::max(error, 1e-9)),
                              std::min(first, std::max(first - 2, -2)), first);
  const double unit = std::pow(10, last),
               shown = std::round(ratio / unit) * unit;
  if (shown >= 1e9) return fmt::format("{:.{}e}×", shown, first - last);
  return (last < 0 ? fmt::format("{:.{}f}", shown, -last)
                   : format_count(std::llround(shown))) +
         "×";
}

std::string format_percent(double fraction) {
  const double percent = 100 * fraction;
  return fmt::format("{:.{}f}%", percent, std::abs(percent) < 9.95 ? 1 : 0);
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", format_count(count), noun,
                     count == 1 ? "" : "s");
}

}  // namespace memolab
