#include "harness/pages/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace memolab::pages {
namespace {

std::string tick_label(Quantity quantity, double value) {
  if (quantity == Quantity::kCount && value >= 1e4) {
    constexpr std::array kDigits{"⁰", "¹", "²", "³", "⁴",
                                 "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string label = "10";
    for (const char digit : std::to_string(std::lround(std::log10(value))))
      label += kDigits.at(digit - '0');
    return label;
  }
  return replace_all(replace_all(format_quantity(quantity, value), ".00 ", " "),
                     ".0 ", " ");
}

// From a round value below the least to one above the most. Zero can't be
// shown.
Json log_axis(Quantity quantity, std::vector<double> values) {
  std::erase_if(values, [](double value) { return value <= 0; });
  if (values.empty()) values = {1};
  const double base = quantity == Quantity::kBytes ? 32 : 10;
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  const double smallest_tick = quantity == Quantity::kTime ? 1e-12 : 1;
  const auto first = std::lround(std::floor(
      std::log(std::max(*least / 1.2, smallest_tick)) / std::log(base)));
  const auto last =
      std::lround(std::ceil(std::log(*most * 1.05) / std::log(base)));
  Json ticks = Json::array();
  for (auto power = first; power <= last; ++power) {
    const double value = std::pow(base, power);
    ticks.push_back({{"value", value}, {"label", tick_label(quantity, value)}});
  }
  return ticks;
}

}  // namespace

std::string format_quantity(Quantity quantity, double value) {
  if (quantity == Quantity::kTime) return format_time(Seconds(value));
  const auto whole = static_cast<std::uint64_t>(std::min(value, 1.8e19));
  return quantity == Quantity::kBytes ? format_bytes(whole)
                                      : format_count(whole);
}

Json bar_chart(const std::string& title, Quantity quantity,
               const std::vector<Bar>& bars) {
  Json rows = Json::array();
  std::vector<double> values;
  for (const Bar& bar : bars) {
    values.insert(values.end(), {bar.value.value_or(0), bar.low, bar.high});
    rows.push_back({{"label", bar.label},
                    {"colour", bar.colour},
                    {"value", or_null(bar.value)},
                    {"text", bar.text},
                    {"striped", bar.is_uncertain || !bar.value},
                    {"low", bar.low},
                    {"high", bar.high}});
  }
  return {
      {"title", title}, {"ticks", log_axis(quantity, values)}, {"bars", rows}};
}

Json line_chart(const Lines& lines) {
  Json all = Json::array();
  std::vector<double> xs, ys{lines.limit};
  for (const Series& series : lines.series) {
    Json points = Json::array();
    for (const Point& point : series.points) {
      xs.push_back(point.x);
      ys.push_back(point.y.value_or(0));
      points.push_back({{"x", point.x},
                        {"y", or_null(point.y)},
                        {"text", point.text},
                        {"marked", point.marked}});
    }
    all.push_back({{"label", series.label},
                   {"colour", series.colour},
                   {"points", points}});
  }
  Json limit;
  if (lines.limit > 0)
    limit = {{"value", lines.limit},
             {"label", "limit " + tick_label(lines.quantity, lines.limit)}};
  return {{"title", lines.title},
          {"ticks", log_axis(lines.quantity, ys)},
          {"xTitle", lines.x_title},
          {"xTicks", lines.x_is_log ? log_axis(Quantity::kCount, xs) : Json()},
          {"limit", limit},
          {"series", all}};
}

}  // namespace memolab::pages
