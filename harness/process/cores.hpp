// How many of the machine's cores this process may use.
#pragma once

#include <filesystem>
#include <optional>

namespace memolab {

// By its affinity mask and by its container's quota.
unsigned usable_cores();

// The tightest CPU quota of a control group and those above it, in cores.
// `group` is its path under `root`.
std::optional<double> cpu_quota(const std::filesystem::path& root,
                                std::filesystem::path group);

}  // namespace memolab
