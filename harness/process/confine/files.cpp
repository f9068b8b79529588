#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>

#include "harness/base/descriptor.hpp"
#include "harness/process/confine/confine.hpp"

namespace memolab::process::confine {
namespace {

// From landlock(7). The headers of conda and of older systems lack it.
enum Call { kCreateRuleset = 444, kAddRule, kRestrictSelf };
constexpr int kAskForVersion = 1, kPathBeneathRule = 1;

using Rights = std::uint64_t;
constexpr Rights kExecute = 1 << 0, kWriteFile = 1 << 1, kReadFile = 1 << 2,
                 kReadFolder = 1 << 3, kRemoveFolder = 1 << 4,
                 kRemoveFile = 1 << 5, kMakeFolder = 1 << 7, kMakeFile = 1 << 8,
                 kAllOfVersion1 = (1 << 13) - 1,
                 kMoveBetweenFolders = 1 << 13;  // Since version 2.

struct [[gnu::packed]] PathBeneath {
  Rights allowed;
  std::int32_t descriptor;
};

constexpr Rights kOfAFile = kExecute | kReadFile | kWriteFile;
constexpr Rights kRead = kExecute | kReadFile | kReadFolder;
// No links: the judge, which is not confined, works in the same folder.
constexpr Rights kWrite = kRead | kWriteFile | kMakeFile | kMakeFolder |
                          kRemoveFile | kRemoveFolder | kMoveBetweenFolders;

void allow(const Descriptor& rules, const std::string& path, Rights rights) {
  const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (!file.is_open() || fstat(file.get(), &status) != 0) return;
  const PathBeneath rule{
      .allowed = S_ISDIR(status.st_mode) ? rights : rights & kOfAFile,
      .descriptor = file.get()};
  require(syscall(kAddRule, rules.get(), kPathBeneathRule, &rule, 0) == 0,
          "Landlock");
}

}  // namespace

void restrict_files(const std::vector<std::string>& readable) {
  const auto version = syscall(kCreateRuleset, nullptr, 0, kAskForVersion);
  if (version < 1) throw std::runtime_error("the kernel does not offer it");
  const Rights known =
      kAllOfVersion1 | (version >= 2 ? kMoveBetweenFolders : 0);
  const Descriptor rules(
      static_cast<int>(syscall(kCreateRuleset, &known, sizeof known, 0)));
  require(rules.is_open(), "Landlock");

  // This stays open, or the kernel may make the folder anew, without its rule.
  require(open("/proc/self", O_PATH) >= 0, "/proc/self");
  for (const char* path : {"/proc/self", "/proc/cpuinfo", "/proc/meminfo",
                           "/dev/random", "/dev/urandom", "/dev/zero"})
    allow(rules, path, kRead);
  for (const std::string& path : readable) allow(rules, path, kRead);
  allow(rules, "/dev/null", kOfAFile);
  allow(rules, ".", kWrite & known);
  require(syscall(kRestrictSelf, rules.get(), 0) == 0, "Landlock");
}

}  // namespace memolab::process::confine
