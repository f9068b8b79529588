#include "harness/process/machine.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "harness/base/environment.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab::process {
namespace {

std::string text_field(std::string_view text, const std::string& name) {
  for (const std::string& line : lines_of(text)) {
    const std::size_t colon = line.find(':');
    if (colon != std::string::npos && trim(line.substr(0, colon)) == name) {
      return trim(line.substr(colon + 1));
    }
  }
  return "";
}

}  // namespace

Bytes size_field(std::string_view text, const std::string& name) {
  return std::strtoull(text_field(text, name).c_str(), nullptr, 10) * kKiB;
}

Machine this_machine() {
  utsname system{};
  uname(&system);
  Machine machine;
  machine.cpu = text_field(read_if_present("/proc/cpuinfo"), "model name");
  if (machine.cpu.empty()) machine.cpu = system.machine;
  machine.system = fmt::format("{} {}", system.sysname, system.machine);
  machine.cores = std::thread::hardware_concurrency();
  machine.memory = size_field(read_if_present("/proc/meminfo"), "MemTotal");
  machine.id =
      variable("MEMOLAB_MACHINE",
               fingerprint(fmt::format(
                   "{} {} {} {}", machine.cpu, machine.cores,
                   read_if_present("/etc/machine-id"), system.nodename)));
  return machine;
}

Bytes spare_memory() {
  Bytes available =
      size_field(read_if_present("/proc/meminfo"), "MemAvailable");
  for (const char* file : {"/sys/fs/cgroup/memory.max",
                           "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    const Bytes limit =
        std::strtoull(read_if_present(file).c_str(), nullptr, 10);
    if (limit > 0) available = std::min(available, limit);
  }
  return available / 10 * 9;
}

void require_memory(Bytes needed, const std::string& for_what,
                    const std::string& hint) {
  if (const Bytes spare = spare_memory(); needed > spare) {
    throw BadInput(
        fmt::format("{} needs {} of memory, and {} is free", for_what,
                    format_bytes(needed), format_bytes(spare)),
        hint);
  }
}

bool is_virtual_machine() {
  return contains(read_if_present("/proc/cpuinfo"), " hypervisor");
}

fs::path this_program() { return fs::read_symlink("/proc/self/exe"); }

}  // namespace memolab::process
