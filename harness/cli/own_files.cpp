#include "harness/cli/own_files.hpp"

#include "harness/own/cases.hpp"
#include "harness/versus/contest.hpp"
#include "harness/versus/maps.hpp"
#include "harness/view/progress_bar.hpp"

namespace memolab::cli {

Exit check_files(const FilesOptions& options, const std::string& cases,
                 const std::string& generator) {
  own::Request request =
      options.own.request("check", options.files, options.settings);
  own::Cases& listed = request.given.cases;
  const versus::StressOptions wanted{options.settings, options.own.freedom(),
                                     cases.empty() && generator.empty()};
  if (!cases.empty()) listed = own::cases_in(cases);
  own::Task task;
  const versus::Stress result =
      view::with_progress([&](const Progress& progress) {
        progress(0, "compiling");
        if (!generator.empty()) {
          check_isolation(options.settings,
                          [](const std::string& /*told_later*/) {});
          for (const auto& one : own::generated_by(generator, options.settings))
            listed.push_back(one);
        }
        task = load(request, warn);
        const Problem& problem = task.problem();
        if (task.entries.size() < 2 && cases.empty() &&
            !request.given.statement)
          throw BadInput(
              "there is only one solution, and nothing to compare it with",
              problem.inferred
                  ? request.command + " OTHER --input '…'"
                  : "memolab judge " + for_shell({options.files[0]}));
        return versus::stress(task, inputs_for(problem, request), wanted,
                              progress);
      });
  print_result(result, options.json);
  if (result.has_fault()) return Exit::kFinding;
  return result.inputs > 0 || result.difference ? Exit::kFine
                                                : Exit::kCannotWork;
}

Exit race_files(const FilesOptions& options, const std::string& out) {
  const own::Request request =
      options.own.request("race", options.files, options.settings);
  const versus::StressOptions wanted{.settings = options.settings,
                                     .freedom = options.own.freedom(),
                                     .effort = 1};
  const versus::Contest result =
      view::with_progress([&](const Progress& progress) {
        progress(0, "compiling");
        const own::Task task = load(request, warn);
        return versus::contest(task, inputs_for(task.problem(), request),
                               wanted, progress);
      });
  deliver({{out, out.empty() ? "" : as_html(result)}},
          result_text(result, options.json));
  if (!out.empty()) tell("Wrote " + out + "\n");
  return result.has_fault() ? Exit::kFinding : Exit::kFine;
}

Exit race_on_maps(const FilesOptions& options) {
  own::Request request =
      options.own.request("race", options.files, options.settings);
  request.command += " --maps";
  print_result(view::with_progress([&](const Progress& progress) {
                 progress(0, "compiling");
                 const own::Task task = load(request, warn);
                 return versus::race_on_maps(
                     task, inputs_for(task.problem(), request),
                     options.settings, progress);
               }),
               options.json);
  return Exit::kFine;
}

}  // namespace memolab::cli
