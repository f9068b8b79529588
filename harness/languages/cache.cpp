#include "harness/languages/cache.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab::languages {

std::string stamp_of(const fs::path& path) {
  std::error_code missing;
  return fmt::format(
      "{} {} ", fs::weakly_canonical(path, missing).string(),
      fs::last_write_time(path, missing).time_since_epoch().count());
}

Cache::Cache(const fs::path& tool, const std::string& recipe) {
  const fs::path all = cache_folder() / "judge";
  const fs::path own = all / fingerprint(stamp_of(tool) + recipe);
  std::error_code failure;
  fs::create_directories(own, failure);
  if (access(own.c_str(), W_OK) != 0) return;
  folder_ = own;
  mark_used_and_prune(own);
}

bool Cache::has(const fs::path& name) const {
  std::error_code missing;
  return !folder_.empty() && fs::exists(folder_ / name, missing);
}

void Cache::keep(const fs::path& name, const fs::path& file) const {
  try {
    if (!folder_.empty()) write_file(folder_ / name, read_file(file, kGiB));
  } catch (const Error&) {
    return;  // It will be made again next time.
  }
}

void Cache::fetch(const fs::path& name, const fs::path& file,
                  const std::function<void()>& make) const {
  if (has(name)) return write_scratch(file, read_file(folder_ / name));
  make();
  keep(name, file);
}

}  // namespace memolab::languages
