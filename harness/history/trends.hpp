// Each benchmark's times on one machine, in the order of the commits.
#pragma once

#include <string>
#include <vector>

#include "harness/history/record.hpp"
#include "harness/history/steps.hpp"

namespace memolab::history {

struct Trend {
  std::string name;
  std::vector<std::size_t> records{};  // The ones that hold it.
  std::vector<double> seconds{};
  std::vector<Step> steps{};
  std::optional<Step> unconfirmed{};
  bool is_headline = false;  // A variant on its problem's standard input.
};

struct History {
  std::string machine;
  std::vector<Record> records;
  std::vector<Trend> trends{};
  std::vector<std::string> other_machines{};
  std::vector<std::string> damaged{};
  bool is_filtered = false;
};

// With a filter, every match counts as a headline.
History history_of(const Records& records, const std::string& machine,
                   const std::string& filter);

}  // namespace memolab::history
