// Charts as data, with every label already written. web/charts.js draws them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/base/json.hpp"

namespace memolab::pages {

enum class Quantity { kTime, kBytes, kCount };

std::string format_quantity(Quantity quantity, double value);

struct Bar {
  std::string label;
  int colour = 0;
  std::optional<double>
      value;  // None if it was cut off: the bar runs off the end.
  std::string text;
  double low = 0;  // The whisker, if there is one.
  double high = 0;
  bool is_uncertain = false;  // It is drawn in stripes.
};

Json bar_chart(const std::string& title, Quantity quantity,
               const std::vector<Bar>& bars);

struct Point {
  double x = 0;
  std::optional<double> y;  // None if it was cut off: a cross at the top.
  std::string text;
  bool marked = false;
};

struct Series {
  std::string label;
  int colour = 0;
  std::vector<Point> points;
};

struct Lines {
  std::string title;
  Quantity quantity;
  std::string x_title;
  bool x_is_log = false;
  std::vector<Series> series{};
  double limit = 0;  // A line across the chart, if not 0.
};

Json line_chart(const Lines& lines);

}  // namespace memolab::pages
