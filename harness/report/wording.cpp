#include "harness/report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace memolab::report {
namespace {

double per(double amount, std::uint64_t count) {
  return amount / static_cast<double>(std::max<std::uint64_t>(count, 1));
}

}  // namespace

std::string time_cell(const Measurement& measured) {
  if (measured.ok()) return format_time(measured.time());
  return measured.status == bench::Status::kCutOff ? "cut off" : "error";
}

std::string memory_word(const Problem& problem) {
  return problem.folder ? "memory" : "heap";
}

std::string label_of(const Measurement& measured) {
  return measured.variant +
         (measured.map.empty() ? "" : " (" + measured.map + ")");
}

std::vector<std::string> names_of(const Slice& slice,
                                  std::string Measurement::*name) {
  std::vector<std::string> names;
  for (const Measurement* measured : slice) names.push_back(measured->*name);
  return names;
}

std::string gain_text(const Measurement& before, const Measurement& after) {
  const timing::Ratio ratio = ratio_of(before, after);
  switch (relation_of(ratio)) {
    case timing::Relation::kTie:
      return "ties with";
    case timing::Relation::kUnsettled:
      return "is not settled against";
    default:
      return "is " + relation_text(ratio) + " than";
  }
}

std::string gain_cell(const Measurement& base, const Measurement& measured) {
  if (&base == &measured) return "1×";
  const timing::Ratio ratio = ratio_of(measured, base);
  const timing::Relation relation = relation_of(ratio);
  return ratio_text(ratio) + (relation == timing::Relation::kTie ? ", tie"
                              : relation == timing::Relation::kUnsettled
                                  ? ", not settled"
                                  : "");
}

std::string rivals_text(const Slice& slice, std::string Measurement::*name) {
  return ties_text(
      names_of(beside_fastest(slice, timing::Relation::kTie), name),
      names_of(beside_fastest(slice, timing::Relation::kUnsettled), name));
}

std::string ties_text(const Words& ties, const Words& unsettled) {
  std::string text;
  if (!ties.empty()) {
    text = fmt::format(" {} {} with it.", in_words(ties),
                       ties.size() == 1 ? "ties" : "tie");
  }
  if (!unsettled.empty())
    text += " It is not settled against " + in_words(unsettled, "or") + ".";
  return text;
}

std::string heap_cell(const Measurement& measured) {
  return measured.has_peak() ? format_bytes(measured.counts->peak_bytes) : "?";
}

double nanoseconds_per_lookup(const Measurement& measured) {
  return per(1e9 * measured.time().count(), measured.counts.value().memo_hits +
                                                measured.counts.value().states);
}

double bytes_per_state(const Measurement& measured) {
  return per(static_cast<double>(measured.counts.value().peak_bytes),
             measured.counts.value().states);
}

}  // namespace memolab::report
