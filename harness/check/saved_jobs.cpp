#include "harness/check/saved_jobs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "harness/base/text.hpp"

namespace memolab::check {

SavedJobs::SavedJobs(bool is_wanted) {
  if (!is_wanted) return;
  std::string build;
  for (const auto& worker :
       fs::directory_iterator(measure::this_build().workers())) {
    build += fmt::format("{} {}\n", worker.path().string(),
                         worker.last_write_time().time_since_epoch().count());
  }
  const fs::path own = cache_folder() / "check" / fingerprint(build);
  std::error_code failure;
  fs::create_directories(own, failure);
  if (access(own.c_str(), W_OK) != 0) return;
  folder_ = own;
  mark_used_and_prune(own);
}

fs::path SavedJobs::file_of(const Job& job) const {
  std::string request =
      fmt::format("{} {}\n", job.name(), static_cast<int>(job.question));
  for (const Input& input : job.questions.inputs)
    request += request_line(input);
  return folder_ / fingerprint(request);
}

std::string SavedJobs::replies_to(const Job& job) const {
  return folder_.empty() ? "" : read_if_present(file_of(job));
}

void SavedJobs::save(const Job& job, const std::string& replies) const {
  if (!folder_.empty()) write_file(file_of(job), replies);
}

void SavedJobs::forget(const Job& job) const {
  std::error_code ignored;
  if (!folder_.empty()) fs::remove(file_of(job), ignored);
}

}  // namespace memolab::check
