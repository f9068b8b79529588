// The one way to run a child process, always under limits.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/units.hpp"

namespace memolab::process {

inline constexpr Seconds kForever{std::numeric_limits<double>::infinity()};

struct Limits {
  Seconds cpu = kForever;
  // Wall time spent asleep. Waiting for a core doesn't count, so a busy
  // machine can't push a child over a limit.
  Seconds idle = kForever;
  Bytes memory = std::numeric_limits<Bytes>::max();  // Resident, in total.
  Bytes stack = 8 * kMiB;
  Bytes output = 64 * kMiB;
  Bytes file_size = std::numeric_limits<Bytes>::max();
  Bytes disk = std::numeric_limits<Bytes>::max();  // Added to its folder.
  std::size_t processes = std::numeric_limits<std::size_t>::max();
};

enum class Ending {
  kExited,
  kStopped,  // A callback asked for it.
  kTimeLimit,
  kIdleLimit,
  kMemoryLimit,
  kOutputLimit,
  kDiskLimit,
  kProcessLimit,
  kStackOverflow,
  kSignal,
};

struct Outcome {
  Ending ending = Ending::kExited;
  int code = 0;  // The exit status, or the signal.
  std::string out{};
  std::string err{};  // If it is long, its beginning and its end.
  Seconds cpu{};
  Seconds idle{};
  Bytes peak = 0;  // Sampled, so a short peak may be missed.

  // What it has had of the wall clock: all but its waits for a core.
  Seconds time_taken() const { return cpu + idle; }
  bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

struct Command {
  std::vector<std::string> words;
  std::string input{};
  Limits limits{};
  fs::path folder{};
  std::vector<std::string> environment{};  // NAME=value, added to ours.
  // Of ours it then gets only what finds files, and the MEMOLAB_ variables.
  bool ignores_settings = false;
  bool one_core = false;  // Always the same one.

  // Gets each line of standard output, which is then not kept. A line also
  // restarts the limits on time and output, so they apply to each answer.
  // Returning false from either callback stops the child.
  std::function<bool(std::string_view line)> on_line{};
  std::function<bool(const Outcome& so_far)> on_tick{};
};

// Leaves no process behind, however it returns. Throws Interrupted on Ctrl-C,
// and CannotWork if the program can't be started.
Outcome run(const Command& command);

// The standard output of a command that has to succeed.
std::string output_of(const Command& command);

std::vector<fs::path> program_folders();  // The PATH.
std::optional<fs::path> find_program(const std::string& name);

}  // namespace memolab::process
