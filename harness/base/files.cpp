#include "harness/base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <random>
#include <sstream>

#include "harness/base/descriptor.hpp"
#include "harness/base/environment.hpp"
#include "harness/base/error.hpp"

namespace memolab {
namespace {

CannotWork cannot_write(const fs::path& path, int cause) {
  return CannotWork(
      fmt::format("can't write {}: {}", path.string(), std::strerror(cause)));
}

bool write_all(const Descriptor& file, std::string_view contents) {
  while (!contents.empty()) {
    const ssize_t written = write(file.get(), contents.data(), contents.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) contents.remove_prefix(written);
  }
  return true;
}

// The permissions are looked at too, since root may write to anything.
bool is_read_only(const fs::path& path) {
  using enum fs::perms;
  std::error_code missing;
  const fs::file_status status = fs::status(path, missing);
  return !missing && ((status.permissions() &
                       (owner_write | group_write | others_write)) == none ||
                      access(path.c_str(), W_OK) != 0);
}

// A learner's program may have taken its own permissions away.
void reopen_folders(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, ignored);
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (fs::is_directory(entry.symlink_status(ignored))) reopen_folders(entry);
  }
}

}  // namespace

BadInput cannot_read(const std::string& path, const std::string& cause) {
  const bool is_from_windows = path.find('\\') != std::string::npos;
  return BadInput(fmt::format("can't read {}: {}", path, cause),
                  is_from_windows ? "the path with / in place of \\" : "");
}

std::string read_file(const fs::path& path, Bytes limit, fs::path name) {
  if (name.empty()) name = path;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string contents;
  std::array<char, 64 * kKiB> buffer{};
  ssize_t size = file.is_open() ? 1 : -1;
  while (size > 0 &&
         (size = read(file.get(), buffer.data(), buffer.size())) > 0) {
    contents.append(buffer.data(), size);
    if (contents.size() > limit) {
      throw BadInput(fmt::format("{} is larger than the limit of {}",
                                 name.string(), format_bytes(limit)));
    }
  }
  if (size < 0) throw cannot_read(name, std::strerror(errno));
  return contents;
}

std::string read_if_present(const fs::path& path) {
  std::ostringstream contents;
  contents << std::ifstream(path).rdbuf();
  return contents.str();
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(fs::status(path, ignored));
}

void require_writable(const fs::path& path) {
  if (is_stream(path)) return;
  std::error_code ignored;
  if (fs::is_directory(path, ignored) || !path.has_filename()) {
    throw BadInput("'" + path.string() + "' is a folder, not a file name");
  }
  if (is_read_only(path)) {
    throw BadInput(path.string() + " is read-only, and would be replaced",
                   "another name");
  }
  fs::path folder = fs::absolute(path).parent_path();
  while (!fs::exists(folder, ignored) && folder.has_relative_path()) {
    folder = folder.parent_path();
  }
  if (!fs::is_directory(folder, ignored)) throw cannot_write(path, ENOTDIR);
  if (access(folder.c_str(), W_OK) != 0) throw cannot_write(path, errno);
}

void write_file(const fs::path& path, std::string_view contents) {
  require_writable(path);
  if (is_stream(path)) {
    const Descriptor stream(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!stream.is_open() || !write_all(stream, contents)) {
      throw cannot_write(path, errno);
    }
    return;
  }
  const DeferInterrupts until_renamed;
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  std::error_code ignored;
  fs::create_directories(target.parent_path(), ignored);
  const fs::path draft =
      target.parent_path() /
      fmt::format(".memolab-{}-{:x}.tmp", getpid(), std::random_device()());
  const Descriptor file(
      open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (const auto old = fs::status(target, ignored); fs::exists(old)) {
    fs::permissions(draft, old.permissions(), ignored);
  }
  if (!file.is_open() || !write_all(file, contents) || fsync(file.get()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    fs::remove(draft, ignored);
    throw cannot_write(path, cause);
  }
}

void write_scratch(const fs::path& path, std::string_view contents) {
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  fs::remove(path, ignored);
  const Descriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file.is_open() || !write_all(file, contents))
    throw cannot_write(path, errno);
}

fs::path cache_folder() {
  return fs::absolute(
             variable("XDG_CACHE_HOME", variable("HOME") + "/.cache")) /
         "memolab";
}

void mark_used_and_prune(const fs::path& folder) {
  constexpr std::chrono::days kKeptUnused{14};
  const auto now = fs::file_time_type::clock::now();
  std::error_code gone;
  fs::last_write_time(folder, now, gone);
  for (const auto& entry : fs::directory_iterator(folder.parent_path(), gone)) {
    if (const auto used = entry.last_write_time(gone);
        !gone && now - used > kKeptUnused)
      fs::remove_all(entry, gone);
  }
}

TempFolder::TempFolder() {
  std::error_code failure;
  const fs::path parent = fs::temp_directory_path(failure);
  if (failure) {
    throw CannotWork("there is no temporary folder: " + failure.message(),
                     "set TMPDIR to a folder that exists");
  }
  std::string name = fs::absolute(parent / "memolab-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw cannot_write(parent, errno);
  path_ = name;
}

TempFolder::~TempFolder() {
  reopen_folders(path_);
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace memolab
