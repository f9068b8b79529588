#include "harness/tracking/build_cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <re2/re2.h>
#include <sys/file.h>

#include <cerrno>
#include <set>
#include <utility>

#include "harness/base/descriptor.hpp"
#include "harness/base/environment.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/runner.hpp"

namespace memolab::tracking {
namespace {

// Builds are good for as long as their toolchain is.
fs::path builds_folder() {
  std::string key = variable("CXX") + variable("CXXFLAGS") +
                    variable("LDFLAGS") + variable("CMAKE_PREFIX_PATH");
  if (process::find_program("c++"))
    key += process::run({{"c++", "--version"}}).out;
  for (const auto& [tool, version] :
       measure::about(measure::this_build()).toolchain)
    key += version;
  return cache_folder() / fingerprint(key);
}

// Waits until no other comparison is building in the folder.
Descriptor lock_folder(const fs::path& folder) {
  fs::create_directories(folder);
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  while (flock(lock.get(), LOCK_EX) != 0 && errno == EINTR)
    throw_if_interrupted();
  return lock;
}

std::string fingerprint_of(const Code& code) {
  std::string all;
  for (const auto& [path, contents] : code)
    all += path.string() + fingerprint(contents);
  return fingerprint(all);
}

// A file that is already right keeps its time, so nothing is rebuilt for it.
void lay_out(const Code& code, const fs::path& folder) {
  fs::create_directories(folder);
  std::vector<fs::path> stale;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_directory() &&
        !code.contains(entry.path().lexically_relative(folder)))
      stale.push_back(entry);
  }
  for (const fs::path& file : stale) fs::remove(file);
  for (const auto& [path, contents] : code) {
    const fs::path file = folder / path;
    if (fs::is_directory(file)) fs::remove_all(file);
    if (!fs::exists(file) || read_if_present(file) != contents)
      write_file(file, contents);
  }
}

class Builder {
 public:
  Builder(const Code& code, const fs::path& cache, std::string name,
          const Progress& progress)
      : code_(code),
        source_(cache / "source"),
        build_{cache / "build"},
        name_(std::move(name)),
        progress_(progress) {}

  // Each worker appears in `kept` all at once, or not at all.
  void add_missing(std::set<std::string> workers, const measure::Build& kept) {
    std::erase_if(workers, [&](auto& worker) {
      return fs::exists(kept.workers() / worker);
    });
    if (workers.empty()) return;
    configure();
    std::vector<std::string> words{"cmake", "--build", build_.folder,
                                   "--target"};
    words.insert(words.end(), workers.begin(), workers.end());
    run(words);
    fs::create_directories(kept.workers());
    for (const std::string& worker : workers) {
      fs::copy_file(build_.workers() / worker, kept.folder / "partial",
                    fs::copy_options::overwrite_existing);
      fs::rename(kept.folder / "partial", kept.workers() / worker);
    }
  }

 private:
  void configure() {
    if (std::exchange(is_configured_, true)) return;
    lay_out(code_, source_);
    run({"cmake", "-S", source_, "-B", build_.folder, "-G", "Ninja",
         "-DMEMOLAB_WORKERS_ONLY=ON", "-DCMAKE_BUILD_TYPE=Release"});
  }

  void run(const std::vector<std::string>& words) const {
    static const RE2 kStep(R"(^\[(\d+)/(\d+)\])");
    const TempFolder compiler_files;
    std::string log;
    const process::Outcome outcome = process::run(
        {.words = words,
         .limits = {.cpu = Seconds(1800),
                    .idle = Seconds(600),
                    .stack = 64 * kMiB},
         .environment = {"TMPDIR=" + compiler_files.path().string(),
                         "NINJA_STATUS=[%f/%t] "},
         .on_line = [&](std::string_view line) {
           if (double done = 0, all = 0;
               RE2::PartialMatch(std::string(line), kStep, &done, &all)) {
             progress_(done / all, "building " + name_);
           } else if (contains(line, "error") && !contains(log, line)) {
             log.append(line).append("\n");
           }
           return true;
         }});
    if (outcome.succeeded()) return;
    log = replace_all(log + outcome.err, source_.string() + "/", "");
    throw CannotWork(fmt::format("{} does not build:\n{}", name_,
                                 trim(log.substr(0, 2000))));
  }

  const Code& code_;
  fs::path source_;
  measure::Build build_;
  std::string name_;
  const Progress& progress_;
  bool is_configured_ = false;
};

}  // namespace

measure::Build build_workers(const Code& code, const std::string& name,
                             const Filter& wanted, const Progress& progress) {
  if (!code.contains("harness/worker/about_main.cpp"))
    throw CannotWork(name +
                     " does not hold memolab in this folder, so there is "
                     "nothing to measure");
  if (!code.contains("variants/problem.hpp")) {
    throw BadInput(name + " is too old: compare builds 1fb93f1 and later",
                   "run `memolab bench` in a checkout of it, and compare that "
                   "run file");
  }
  const fs::path cache = builds_folder();
  const Descriptor lock = lock_folder(cache);
  measure::Build kept{cache / "kept" / fingerprint_of(code)};
  fs::create_directories(kept.folder);
  mark_used_and_prune(kept.folder);

  Builder builder(code, cache, name, progress);
  builder.add_missing({"about"}, kept);
  std::set<std::string> workers;
  for (const measure::Tracked& tracked : measure::about(kept).tracked) {
    if (!wanted.matches(tracked.solver)) continue;
    for (const char* kind : {"timer", "counter"})
      workers.insert(worker_name(kind, tracked.solver));
  }
  builder.add_missing(workers, kept);
  return kept;
}

}  // namespace memolab::tracking
