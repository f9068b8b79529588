#include "harness/race/guests.hpp"

#include <fmt/format.h>

#include "harness/base/encoding.hpp"
#include "harness/solutions/submissions.hpp"

namespace memolab::race {

std::vector<Lane> lanes_for(const Words& files,
                            const solutions::Settings& settings,
                            const solutions::Warn& warn) {
  if (files.empty()) return {};
  const auto submissions = solutions::find_submissions(files).found;
  if (submissions.empty())
    throw BadInput("there is no solution in " + files.front());
  check_isolation(settings, warn);
  require_tools(submissions);
  std::vector<Lane> lanes;
  const auto refuse = [&](const std::string& name,
                          const solutions::Rejected& rejected) {
    lanes.push_back(
        {.name = name,
         .is_guest = true,
         .verdict = rejected.verdict,
         .detail = printable(split(rejected.what(), '\n').front())});
  };
  for (const solutions::Submission& submission : submissions) {
    const fs::path& file = submission.file;
    const bool is_shared =
        std::count_if(submissions.begin(), submissions.end(), [&](auto& other) {
          return other.file.filename() == file.filename();
        }) > 1;
    const std::string name =
        printable((is_shared ? file : file.filename()).string());
    std::vector<solutions::Attempt> attempts;
    try {
      attempts = attempts_in(submission, settings);
    } catch (const solutions::Rejected& rejected) {
      refuse(name, rejected);
    }
    for (const solutions::Attempt& attempt : attempts) {
      const std::string own =
          attempts.size() > 1 ? fmt::format("{}:{}", name, attempt.line) : name;
      try {
        lanes.push_back({own, attempt.build(), true});
      } catch (const solutions::Rejected& rejected) {
        refuse(own, rejected);
      }
    }
  }
  return lanes;
}

}  // namespace memolab::race
