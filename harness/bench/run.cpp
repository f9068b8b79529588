#include "harness/bench/run.hpp"

#include <fmt/format.h>

#include "harness/base/statistics.hpp"
#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"

#include <algorithm>

namespace memolab::bench {
namespace {

bool are_numbers(const Values& all) {
  return !all.empty() && std::all_of(all.begin(), all.end(), [](auto& value) {
    return value.kind == Value::kNumber;
  });
}

}  // namespace

Inputs Workload::inputs() const {
  Inputs all{input};
  for (Values next = input.arguments;
       is_sweep() && ++next.back().number <= last_total;)
    all.push_back({input.size, next});
  return all;
}

std::string Workload::name() const {
  return (are_numbers(input.arguments) ? replace_all(as_typed(input), " ", "_")
                                       : std::to_string(input.size)) +
         (is_sweep() ? fmt::format("..{}", last_total) : "") +
         (contrast.empty() ? "" : "_" + contrast);
}

std::string Workload::description() const {
  if (is_sweep()) return describe_row(*problem, input, last_total);
  return (are_numbers(input.arguments)
              ? describe(*problem, input)
              : problem->details.size_name + " " + format_count(input.size)) +
         (contrast.empty() ? "" : ", " + contrast);
}

std::vector<const Problem*> Run::problems() const {
  std::vector<const Problem*> all;
  for (const Measurement& measured : benchmarks) {
    if (std::count(all.begin(), all.end(), measured.workload.problem) == 0)
      all.push_back(measured.workload.problem);
  }
  return all;
}

std::string Measurement::solver() const {
  return catalog::solver_id(*workload.problem, variant, map, experiment);
}

Seconds Measurement::time() const { return Seconds(median(samples)); }

double Measurement::spread() const {
  return deviation(samples) / median(samples);
}

}  // namespace memolab::bench
