#include "harness/measure/build.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/machine.hpp"
#include "harness/process/runner.hpp"

namespace memolab::measure {
namespace {

Input requested_input(const Problem& problem, const std::string& request) {
  wire::Reader reader(request);
  if (problem.types.empty()) return {0, take_rest(reader)};
  Values arguments;
  for (const Type type : problem.types)
    arguments.push_back(take(reader, type.scalar));
  return {problem.size(arguments), arguments};
}

}  // namespace

fs::path Build::timer(const std::string& solver) const {
  return workers() / worker_name("timer", solver);
}

fs::path Build::counter(const std::string& solver) const {
  return workers() / worker_name("counter", solver);
}

bool Build::exists() const {
  std::error_code ignored;
  return fs::exists(describer(), ignored);
}

Build this_build() {
  Build build{process::this_program().parent_path().parent_path()};
  if (!build.exists()) {
    throw CannotWork(build.workers().string() + " is missing",
                     "build or install memolab again; link to the program "
                     "instead of copying it");
  }
  return build;
}

std::string Commit::brief() const {
  if (id.empty()) return "unknown";
  return id.substr(0, 8) + (changed ? "+changes" : "");
}

About about(const Build& build) {
  About about;
  const std::string text =
      process::output_of({.words = {build.describer()},
                          .limits = {.cpu = Seconds(10), .idle = Seconds(10)}});
  for (const std::string& line : lines_of(text)) {
    const std::vector<std::string> field = split(line, '\t');
    if (field[0] == "commit" && field.size() >= 5) {
      about.commit = {
          field[1], std::stoll(field[2]), field[3] == "1",
          fmt::format("{}", fmt::join(field.begin() + 4, field.end(), " "))};
    } else if (field[0] == "tool" && field.size() >= 3) {
      about.toolchain[field[1]] = field[2];
    } else if (field.size() >= 4) {
      const std::string request =
          fmt::format("{}", fmt::join(field.begin() + 2, field.end() - 1, " "));
      about.tracked.push_back(
          {field[1], requested_input(catalog::problem_of(field[1]), request),
           field.back() == "1"});
    }
  }
  return about;
}

}  // namespace memolab::measure
