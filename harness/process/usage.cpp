#include "harness/process/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/process/machine.hpp"

namespace memolab::process {
namespace {

// The fields of a stat file that follow the command's name; see proc(5).
enum StatField {
  kState = 0,
  kParent = 1,
  kUserTicks = 11,
  kChildSystemTicks = 14
};

std::vector<std::string> stat_fields(const fs::path& folder) {
  const std::string stat = read_if_present(folder / "stat");
  const std::size_t name_end = stat.rfind(") ");
  if (name_end == std::string::npos) return {};
  return split(stat.substr(name_end + 2), ' ');
}

// Any of these may vanish while it is being listed.
std::vector<fs::path> numbered_folders(const fs::path& parent) {
  std::vector<fs::path> folders;
  std::error_code gone;
  for (fs::directory_iterator entry(parent, gone);
       !gone && entry != fs::directory_iterator(); entry.increment(gone)) {
    const char first = entry->path().filename().string().front();
    if (first >= '0' && first <= '9') folders.push_back(entry->path());
  }
  return folders;
}

// For kernels built without the "children" files.
void add_children_by_search(pid_t parent, Usage& usage) {
  for (const fs::path& folder : numbered_folders("/proc")) {
    const auto fields = stat_fields(folder);
    if (!fields.empty() && std::stoi(fields[kParent]) == parent) {
      usage.processes.push_back(std::stoi(folder.filename()));
    }
  }
}

void add_process(pid_t pid, Usage& usage) {
  static const bool kListsChildren = fs::exists("/proc/thread-self/children");
  static const auto kTicksPerSecond = static_cast<double>(sysconf(_SC_CLK_TCK));
  const fs::path folder = "/proc/" + std::to_string(pid);
  const auto fields = stat_fields(folder);
  if (fields.empty()) return;
  for (int field = kUserTicks; field <= kChildSystemTicks; ++field) {
    usage.cpu += Seconds(std::stod(fields[field]) / kTicksPerSecond);
  }
  const std::string status = read_if_present(folder / "status");
  usage.resident += size_field(status, "VmRSS");
  usage.peak = std::max(usage.peak, size_field(status, "VmHWM"));
  for (const fs::path& thread : numbered_folders(folder / "task")) {
    const auto state = stat_fields(thread);
    usage.runnable |= !state.empty() && contains("RD", state[kState]);
    std::istringstream children(read_if_present(thread / "children"));
    for (pid_t child = 0; children >> child;) usage.processes.push_back(child);
  }
  if (!kListsChildren) add_children_by_search(pid, usage);
}

}  // namespace

Usage usage_of(pid_t root) {
  Usage usage;
  usage.processes.push_back(root);
  for (std::size_t i = 0; i < usage.processes.size(); ++i) {
    add_process(usage.processes[i], usage);
  }
  return usage;
}

Bytes size_of_folder(const fs::path& folder) {
  constexpr Bytes kBlock = 4 * kKiB;  // What even an empty file takes.
  Bytes total = 0;
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, gone);
       !gone && entry != fs::recursive_directory_iterator();
       entry.increment(gone)) {
    const Bytes size = entry->file_size(gone);
    total += kBlock + (gone ? 0 : size);
  }
  return total;
}

}  // namespace memolab::process
