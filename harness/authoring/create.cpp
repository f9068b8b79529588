#include "harness/authoring/create.hpp"

#include <fmt/format.h>

#include "harness/cause/evidence.hpp"
#include "harness/process/parallel.hpp"

namespace memolab::authoring {
namespace {

using process::Verdict;

void save(const folder::Manifest& manifest) {
  write_file(manifest.folder / folder::kManifest, manifest_text(manifest));
}

std::string role_of(const Solution& solution,
                    const languages::Settings& settings) {
  const cause::Evidence evidence =
      cause::gather(solution, cause::try_to_add_probes(solution),
                    settings.limits_for(solution));
  if (!evidence.why_unprobed.empty()) return "";
  return evidence.memo                    ? "naive"
         : evidence.function.name.empty() ? "table"
                                          : "memo";
}

void note_findings(folder::Manifest& manifest, const Review& review,
                   const languages::Settings& settings) {
  const std::size_t reference = manifest.reference();
  parallel_for(manifest.solutions.size(), [&](std::size_t i) {
    folder::Listed& listed = manifest.solutions[i];
    const judge::Judgement& got = review.solutions[i].judgement;
    if (listed.may_get(Verdict::kWA)) {
      listed.verdicts.insert(got.verdict);  // It may crash before it is wrong.
      return;
    }
    // Only running out of time, memory or stack has a cause.
    if (i != reference && !got.reason.cause.empty())
      listed.verdicts = {got.verdict};
    if (manifest.solutions.size() > 1)
      listed.role = role_of(*review.contents->members[i], settings);
  });
}

}  // namespace

Review create(const Request& request, const Progress& progress,
              const languages::Warn& warn) {
  if (std::error_code missing;
      fs::exists(request.folder, missing) &&
      (!fs::is_directory(request.folder) || !fs::is_empty(request.folder)))
    throw BadInput(request.folder.string() + " exists already",
                   "another name for the new folder");
  const languages::Settings& settings = request.own.settings;
  check_isolation(settings, warn);
  progress(0, "reading the solutions");
  Draft draft = draft_of(request);
  for (const auto& [name, file] : draft.files)
    write_file(request.folder / name, read_file(file));
  save(draft.manifest);

  const auto part = [&](double from) -> Progress {
    return [=, &progress](double done, const std::string& doing) {
      progress(from + 0.4 * done, doing);
    };
  };
  try {
    Review result =
        review(folder::open_folder(request.folder, settings, part(0.1),
                                   [](const std::string& /*told*/) {}),
               {settings}, part(0.5));
    progress(0.9, "telling the recursions from the tables");
    note_findings(draft.manifest, result, settings);
    save(draft.manifest);
    const folder::Manifest saved = folder::read_manifest(request.folder);
    for (std::size_t i = 0; i < saved.solutions.size(); ++i)
      result.solutions[i].listed = saved.solutions[i];
    result.notes.insert(result.notes.end(), draft.notes.begin(),
                        draft.notes.end());
    return result;
  } catch (const BadInput& error) {
    throw BadInput(
        fmt::format("the folder is written, but needs your help.\n{}",
                    error.what()),
        fmt::format("{}\n  then: memolab check {}",
                    error.hint.empty() ? "mend it" : error.hint,
                    for_shell({request.folder})));
  }
}

}  // namespace memolab::authoring
