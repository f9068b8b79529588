#include "harness/tracking/revisions.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdlib>

#include "harness/base/descriptor.hpp"
#include "harness/base/error.hpp"
#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/runner.hpp"

namespace memolab::tracking {
namespace {

using Words = std::vector<std::string>;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

process::Command git(const fs::path& root, Words words) {
  words.insert(words.begin(), {"git", "--no-optional-locks"});
  return {.words = words, .folder = root};
}

// Asks git about the paths that can change what the workers do.
std::string ask_about_code(const fs::path& root, Words words) {
  words.insert(words.end(),
               {"--", "CMakeLists.txt", "cmake", "harness", "variants"});
  return process::output_of(git(root, words));
}

// A cached build is good for as long as its code and its toolchain are.
fs::path cache_folder(const std::string& code) {
  fs::path cache = variable("XDG_CACHE_HOME");
  if (cache.empty()) cache = fs::path(variable("HOME")) / ".cache";
  std::string key = code + variable("CXX") + variable("CXXFLAGS") +
                    variable("CMAKE_PREFIX_PATH");
  if (process::find_program("c++"))
    key += process::run({{"c++", "--version"}}).out;
  for (const auto& [tool, version] :
       measure::about(measure::this_build()).toolchain)
    key += version;
  return fs::absolute(cache / "memolab" / fingerprint(key));
}

// Waits until no other comparison is building in the folder.
Descriptor lock_folder(const fs::path& folder) {
  fs::create_directories(folder);
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  while (flock(lock.get(), LOCK_EX) != 0 && errno == EINTR)
    process::throw_if_interrupted();
  return lock;
}

void build_workers(const fs::path& source, const fs::path& folder,
                   const std::string& name, const Progress& progress) {
  if (!fs::exists(source / "harness/worker"))
    throw CannotWork(name + " has no memolab workers to measure");
  const TempFolder compiler_files;
  for (const Words& words :
       {Words{"cmake", "-S", source, "-B", folder, "-G", "Ninja",
              "-DMEMOLAB_WORKERS_ONLY=ON", "-DCMAKE_BUILD_TYPE=Release"},
        Words{"cmake", "--build", folder, "--target", "workers"}}) {
    static const Regex kStep(R"(^\[(\d+)/(\d+)\])");
    std::string log;
    const process::Outcome outcome = process::run(
        {.words = words,
         .limits = {.cpu = Seconds(1800),
                    .idle = Seconds(600),
                    .stack = 64 * kMiB},
         .environment = {"TMPDIR=" + compiler_files.path().string()},
         .on_line = [&](std::string_view line) {
           if (const auto step = kStep.find(std::string(line))) {
             progress(std::stod(step->at(1)) / std::stod(step->at(2)),
                      "building " + name);
           } else if (contains(line, "error")) {
             log.append(line).append("\n");
           }
           return true;
         }});
    if (!outcome.succeeded()) {
      throw CannotWork(fmt::format("{} does not build:\n{}", name,
                                   trim((log + outcome.err).substr(0, 2000))));
    }
  }
}

}  // namespace

std::optional<Repository> Repository::find() {
  if (!process::find_program("git")) return std::nullopt;
  const process::Outcome outcome =
      process::run(git({}, {"rev-parse", "--show-toplevel"}));
  if (!outcome.succeeded()) return std::nullopt;
  return Repository(lines_of(outcome.out).at(0));
}

std::optional<std::string> Repository::commit_of(
    const std::string& revision) const {
  const process::Outcome outcome =
      process::run(git(root_, {"rev-parse", "--verify", "--quiet",
                               "--end-of-options", revision + "^{commit}"}));
  return outcome.succeeded() ? std::optional(trim(outcome.out)) : std::nullopt;
}

measure::Build Repository::build_commit(const std::string& commit,
                                        const Progress& progress) const {
  measure::Build cached{
      cache_folder(ask_about_code(root_, {"ls-tree", commit}))};
  const Descriptor lock = lock_folder(cached.folder);
  if (cached.exists()) return cached;

  const TempFolder scratch;
  process::output_of(git(root_, {"archive", "--prefix=source/", "--output",
                                 scratch / "source.tar", commit}));
  process::output_of({.words = {"cmake", "-E", "tar", "xf", "source.tar"},
                      .folder = scratch.path()});
  build_workers(scratch / "source", scratch / "build", commit.substr(0, 8),
                progress);
  // Only the workers are kept, and they appear all at once.
  fs::remove_all(cached.folder / "partial");
  fs::copy(scratch / "build/libexec", cached.folder / "partial",
           fs::copy_options::recursive);
  fs::rename(cached.folder / "partial", cached.folder / "libexec");
  return cached;
}

measure::Build Repository::build_working_tree(const Progress& progress) const {
  const auto head = commit_of("HEAD");
  if (head && ask_about_code(
                  root_, {"status", "--porcelain", "--untracked-files=normal"})
                  .empty()) {
    return build_commit(*head, progress);
  }
  measure::Build build{cache_folder(root_)};
  const Descriptor lock = lock_folder(build.folder);
  build_workers(root_, build.folder, "the working tree", progress);
  return build;
}

}  // namespace memolab::tracking
