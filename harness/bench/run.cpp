#include "harness/bench/run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/timing/stopwatch.hpp"

namespace memolab::bench {
namespace {

bool are_numbers(const Values& all) {
  return !all.empty() && std::all_of(all.begin(), all.end(), [](auto& value) {
    return value.kind == Value::kNumber;
  });
}

}  // namespace

Inputs Workload::inputs() const {
  if (is_shape()) {
    for (const Shape<Input>& shape : problem->shapes()) {
      if (shape.size == input.size && shape.name == contrast)
        return shape.inputs;
    }
  }
  Inputs all{input};
  for (Values next = input.arguments;
       is_sweep() && ++next.back().number <= last_total;)
    all.push_back({input.size, next});
  return all;
}

std::string Workload::name() const {
  return (are_numbers(input.arguments) && !is_of_folder()
              ? replace_all(as_typed(input), " ", "_")
              : std::to_string(input.size)) +
         (is_sweep() ? fmt::format("..{}", last_total) : "") +
         (contrast.empty()
              ? ""
              : "_" + replace_all(replace_all(contrast, ",", ""), " ", "_")) +
         (with_witness ? "+witness" : "");
}

std::string Workload::description() const {
  if (is_sweep()) return describe_row(*problem, input, last_total);
  if (is_of_folder())
    return contrast.empty() ? "size " + format_count(input.size)
                            : "the " + contrast + " input";
  return (are_numbers(input.arguments)
              ? describe(*problem, input)
              : problem->details.size_name + " " + format_count(input.size)) +
         (contrast.empty() ? "" : ", " + contrast) +
         (with_witness ? ", with " + problem->details.witness : "");
}

std::vector<const Problem*> Run::problems() const {
  std::vector<const Problem*> all;
  for (const Measurement& measured : benchmarks) {
    if (std::count(all.begin(), all.end(), measured.workload.problem) == 0)
      all.push_back(measured.workload.problem);
  }
  return all;
}

bool Run::has_only_folders() const {
  return std::all_of(benchmarks.begin(), benchmarks.end(),
                     [](auto& one) { return one.workload.is_of_folder(); });
}

const Measurement* Run::base_of(const Measurement& measured) const {
  if (!measured.ok()) return nullptr;
  const Measurement* step = nullptr;
  for (const Measurement& other : benchmarks) {
    if (!other.experiment.empty() || other.workload != measured.workload)
      continue;
    if (other.variant != measured.variant) {
      if (other.ok() && !other.is_rival() &&
          (step == nullptr || step->variant != other.variant))
        step = &other;
    } else if (&other == &measured) {
      return step;
    } else if (measured.experiment.empty() || other.map == measured.map) {
      return other.ok() ? &other : nullptr;
    }
  }
  return nullptr;
}

timing::Ratio ratio_of(const Measurement& base, const Measurement& measured) {
  if (&base == &measured) return {1, 1, 1};
  if (base.session == 0 || base.session != measured.session)
    return timing::unpaired_ratio(base.samples, measured.samples);
  const Traits traits{.has_benchmark = !measured.workload.is_of_folder()};
  return timing::ratio_of(traits, base.samples, traits, measured.samples);
}

bool Measurement::is_rival() const {
  const catalog::Variant* known =
      catalog::find_variant(*workload.problem, variant);
  return known != nullptr && known->rival;
}

std::string Measurement::solver() const {
  return catalog::solver_id(*workload.problem, variant, map, experiment);
}

Seconds Measurement::time() const { return Seconds(median(samples)); }

double Measurement::spread() const {
  return deviation(samples) / median(samples);
}

}  // namespace memolab::bench
