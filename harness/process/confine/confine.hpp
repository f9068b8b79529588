// Confining this process, and all that it starts, without namespaces.
#pragma once

#include <cerrno>
#include <string>
#include <system_error>
#include <vector>

namespace memolab::process::confine {

// Throws std::system_error, from errno.
inline void require(bool succeeded, const char* what) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), what);
}

// From now on only these paths can be read, and only the current folder can be
// written.
void restrict_files(const std::vector<std::string>& readable);

// Closes what restrict_files leaves open: the network, other processes, and
// the modes and times of files.
void restrict_system_calls();

}  // namespace memolab::process::confine
