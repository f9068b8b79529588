#include "harness/judge/cache.hpp"

#include <fmt/format.h>
#include <fmt/ostream.h>
#include <unistd.h>

#include <thread>

#include "harness/base/text.hpp"

namespace memolab::judge {

Cache::Cache(const fs::path& tool, const std::string& recipe) {
  const fs::path all = cache_folder() / "judge";
  const fs::path own =
      all / fingerprint(fmt::format(
                "{} {} {}", tool.string(),
                fs::last_write_time(tool).time_since_epoch().count(), recipe));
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

// Another run may be at the same work, so the file appears whole or not at all.
void Cache::keep(const fs::path& name, const fs::path& file) const {
  if (folder_.empty()) return;
  const fs::path draft =
      folder_ / fmt::format("draft-{}-{}", getpid(),
                            fmt::streamed(std::this_thread::get_id()));
  std::error_code failure;
  fs::create_directories((folder_ / name).parent_path(), failure);
  if (fs::copy_file(file, draft, fs::copy_options::overwrite_existing, failure))
    fs::rename(draft, folder_ / name, failure);
  fs::remove(draft, failure);
}

void Cache::fetch(const fs::path& name, const fs::path& file,
                  const std::function<void()>& make) const {
  std::error_code failure;
  fs::remove(file, failure);
  if (has(name) && fs::copy_file(folder_ / name, file, failure)) return;
  make();
  keep(name, file);
}

}  // namespace memolab::judge
