// Did it get slower?
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/base/progress.hpp"
#include "harness/tracking/counts.hpp"
#include "harness/tracking/sampling.hpp"

namespace memolab::tracking {

struct Options {
  std::string base;
  std::string head;  // Empty for the working tree.
  std::string filter;
  double threshold = 0.04;
  Seconds budget{240};
  bool quick = false;  // Only each solver's tracked input.
};

struct Change {
  std::string name;
  std::string workload;
  ChangeStatus status = ChangeStatus::kInconclusive;
  std::optional<timing::Ratio> ratio{};
  std::string detail{};
  bool broke = false;  // It worked in base, and fails in head.
  std::vector<double> base{};
  std::vector<double> head{};
  std::vector<CountChange> moved{};
  bool has_instructions = false;  // Both sides' were counted.
  // If it has several inputs, each one's. The rest is the most telling one's.
  std::vector<Change> inputs{};
};

struct Comparison {
  std::string base;
  std::string head;
  double threshold = 0;
  bool paired = false;
  bool same_machine = true;
  Seconds duration{};  // Builds aside.
  std::vector<Change> changes{};
  std::vector<std::string> notes{};

  bool regressed() const;
  bool has_verdict() const;  // Something was timed on both sides, or broke.
};

Comparison compare(const Options& options, const Progress& progress);

std::string as_text(const Comparison& comparison, bool colour);
std::string as_markdown(const Comparison& comparison);
Json as_json(const Comparison& comparison);

}  // namespace memolab::tracking
