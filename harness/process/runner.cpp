#include "harness/process/runner.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include "harness/base/environment.hpp"
#include "harness/base/error.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/process/child.hpp"
#include "harness/process/guard.hpp"
#include "harness/process/usage.hpp"

namespace memolab::process {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTick{10};
constexpr int kTicksBetweenDiskChecks = 10;
constexpr Bytes kErrorsKept = 64 * kKiB;  // At each end.

class Watch {
 public:
  explicit Watch(const Command& command)
      : command_(command), disk_at_start_(disk_in_use()), child_(command) {}

  Outcome until_end() {
    // Reading /proc costs a few percent of a core, and only a limit needs
    // haste.
    const bool is_limited = command_.on_tick ||
                            command_.limits.cpu != kForever ||
                            command_.limits.memory != Limits().memory;
    const auto between_ticks = is_limited ? kTick : 10 * kTick;
    while (within_limits() && !child_.has_ended()) {
      throw_if_interrupted();
      wait_for_output();
      read_output();
      if (Clock::now() - last_tick_ >= between_ticks) tick();
    }
    const Child::ExitInfo info = child_.finish();
    while (within_limits() && read_output()) {
    }
    outcome_.cpu = std::max(outcome_.cpu, info.cpu);
    if (within_limits()) explain_exit(info.status);
    return std::move(outcome_);
  }

 private:
  bool within_limits() const { return outcome_.ending == Ending::kExited; }

  Bytes disk_in_use() const {
    return command_.limits.disk == Limits().disk
               ? 0
               : size_of_folder(command_.folder);
  }

  void end_if(bool condition, Ending ending) {
    if (condition && within_limits()) outcome_.ending = ending;
  }

  void wait_for_output() const {
    if (!child_.out.is_open() && !child_.err.is_open()) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
      return;
    }
    std::array<pollfd, 2> pipes{
        {{child_.out.get(), POLLIN, 0}, {child_.err.get(), POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), kTick.count());
  }

  bool read_from(Descriptor& pipe, std::string& into) {
    if (!pipe.is_open()) return false;
    const ssize_t size = read(pipe.get(), buffer_.data(), buffer_.size());
    if (size == 0) pipe.close();
    if (size <= 0) return false;
    into.append(buffer_.data(), size);
    written_ += size;
    end_if(written_ > command_.limits.output, Ending::kOutputLimit);
    return true;
  }

  bool read_output() {
    const bool got_errors = read_from(child_.err, outcome_.err);
    if (outcome_.err.size() > 3 * kErrorsKept) {
      outcome_.err.erase(kErrorsKept, outcome_.err.size() - 2 * kErrorsKept);
    }
    const std::size_t seen = outcome_.out.size();
    const bool got_output = read_from(child_.out, outcome_.out);
    // A long line comes in many parts, and must not be searched for each.
    if (command_.on_line && outcome_.out.find('\n', seen) != std::string::npos)
      pass_on_lines();
    return got_errors || got_output;
  }

  void pass_on_lines() {
    std::string_view rest = outcome_.out;
    for (std::size_t end = 0;
         within_limits() && (end = rest.find('\n')) != std::string::npos;
         rest.remove_prefix(end + 1)) {
      end_if(!command_.on_line(rest.substr(0, end)), Ending::kStopped);
      new_lap_ = true;
      written_ = 0;
    }
    outcome_.out = std::string(rest);
  }

  void tick() {
    const Usage usage = usage_of(child_.pid());
    const Clock::time_point now = Clock::now();
    // A long gap means that we were suspended, not that the child slept.
    if (!usage.runnable) {
      outcome_.idle += std::min<Seconds>(now - last_tick_, 10 * kTick);
    }
    last_tick_ = now;
    outcome_.cpu = std::max(outcome_.cpu, usage.cpu);
    outcome_.peak = std::max({outcome_.peak, usage.resident, usage.peak});
    if (std::exchange(new_lap_, false)) {
      cpu_before_lap_ = outcome_.cpu;
      idle_before_lap_ = outcome_.idle;
    }
    const Limits& limits = command_.limits;
    end_if(usage.processes.size() > limits.processes, Ending::kProcessLimit);
    end_if(outcome_.peak > limits.memory, Ending::kMemoryLimit);
    end_if(outcome_.cpu - cpu_before_lap_ > limits.cpu, Ending::kTimeLimit);
    end_if(outcome_.idle - idle_before_lap_ > limits.idle, Ending::kIdleLimit);
    if (++ticks_ % kTicksBetweenDiskChecks == 0) {
      end_if(std::max(disk_in_use(), disk_at_start_) - disk_at_start_ >
                 limits.disk,
             Ending::kDiskLimit);
    }
    end_if(command_.on_tick && !command_.on_tick(outcome_), Ending::kStopped);
  }

  void explain_exit(int status) {
    outcome_.code =
        WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    end_if(WIFSIGNALED(status), Ending::kSignal);
    if (outcome_.code != guard::kExitStatus) return;
    end_if(outcome_.err.ends_with(guard::kStackOverflow),
           Ending::kStackOverflow);
    end_if(outcome_.err.ends_with(guard::kOutOfMemory), Ending::kMemoryLimit);
  }

  const Command& command_;
  Bytes disk_at_start_;
  Child child_;
  Outcome outcome_;
  std::vector<char> buffer_ = std::vector<char>(64 * kKiB);
  Clock::time_point last_tick_ = Clock::now();
  Seconds cpu_before_lap_{};
  Seconds idle_before_lap_{};
  Bytes written_ = 0;
  int ticks_ = 0;
  bool new_lap_ = false;
};

}  // namespace

Outcome run(const Command& command) {
  throw_if_interrupted();
  return Watch(command).until_end();
}

std::string output_of(const Command& command) {
  Outcome outcome = run(command);
  if (outcome.succeeded()) return std::move(outcome.out);
  throw CannotWork(fmt::format(
      "{} failed: {}", fs::path(command.words[0]).filename().string(),
      trim(outcome.err.empty() ? outcome.out : outcome.err)));
}

std::vector<fs::path> program_folders() {
  const std::vector<std::string> folders =
      split(variable("PATH", "/usr/bin:/bin"), ':');
  return {folders.begin(), folders.end()};
}

std::optional<fs::path> find_program(const std::string& name) {
  for (const fs::path& folder :
       contains(name, "/") ? std::vector<fs::path>{"."} : program_folders()) {
    const fs::path program = folder / name;
    std::error_code ignored;
    if (fs::is_regular_file(program, ignored) &&
        access(program.c_str(), X_OK) == 0) {
      return fs::absolute(program);
    }
  }
  return std::nullopt;
}

}  // namespace memolab::process
