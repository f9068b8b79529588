#include "harness/versus/guests.hpp"

#include <fmt/format.h>

#include "harness/base/encoding.hpp"
#include "harness/languages/submissions.hpp"

namespace memolab::versus {

std::vector<race::Lane> lanes_for(const Words& files,
                                  const languages::Settings& settings,
                                  const languages::Warn& warn) {
  if (files.empty()) return {};
  const auto submissions =
      languages::find_submissions(files, languages::Authors::kSeveral,
                                  settings.problems())
          .found;
  if (submissions.empty())
    throw BadInput("there is no solution in " + files.front());
  check_isolation(settings, warn);
  return lanes_of(own::entries_of(submissions, settings));
}

std::vector<race::Lane> lanes_of(const own::Entries& entries) {
  std::vector<race::Lane> lanes;
  for (const own::Entry& entry : entries) {
    race::Lane& lane =
        lanes.emplace_back(race::Lane{entry.name, entry.solution, true});
    if (!entry.rejected) continue;
    lane.verdict = entry.rejected->verdict;
    lane.detail = printable(split(entry.rejected->what(), '\n').front());
  }
  return lanes;
}

}  // namespace memolab::versus
