#include "harness/process/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

#include "harness/base/error.hpp"
#include "harness/process/usage.hpp"

namespace memolab::process {
namespace {

void require(bool succeeded, const char* what) {
  if (succeeded) return;
  throw CannotWork(fmt::format("can't {}: {}", what, std::strerror(errno)));
}

// Returns the end for the child to write to.
Descriptor open_pipe(Descriptor& reading_end) {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "make a pipe");
  reading_end = Descriptor(ends[0]);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return Descriptor(ends[1]);
}

// A file, not a pipe: it never fills up, so the parent can't block on it.
Descriptor input_file(const std::string& input) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  require(file.is_open() && pwrite(file.get(), input.data(), input.size(), 0) ==
                                std::ssize(input),
          "store a child's input");
  return file;
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) {
    pointers.push_back(const_cast<char*>(text.c_str()));
  }
  pointers.push_back(nullptr);
  return pointers;
}

bool is_a_setting(std::string_view name) {
  return name != "PATH=" && name != "LD_LIBRARY_PATH=" && name != "TMPDIR=" &&
         !name.starts_with("MEMOLAB_");
}

std::vector<std::string> environment_of(const Command& command) {
  const std::vector<std::string>& added = command.environment;
  std::vector<std::string> variables = added;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    if (!(command.ignores_settings && is_a_setting(name)) &&
        std::none_of(added.begin(), added.end(),
                     [&](auto& own) { return own.starts_with(name); })) {
      variables.emplace_back(*entry);
    }
  }
  return variables;
}

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

void keep_last_core() {
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  for (int core = 0; CPU_COUNT(&cores) > 1; ++core) CPU_CLR(core, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

}  // namespace

Child::Child(const Command& command) {
  const auto program = find_program(command.words.at(0));
  if (!program) throw CannotWork("can't find the program " + command.words[0]);
  const Descriptor in = input_file(command.input);
  const Descriptor out_end = open_pipe(out);
  const Descriptor err_end = open_pipe(err);
  const std::vector<std::string> variables = environment_of(command);
  const std::vector<char*> environment = c_strings(variables);
  const std::vector<char*> arguments = c_strings(command.words);

  Descriptor started;
  Descriptor until_started = open_pipe(started);

  // fork would copy our page tables, which takes longer than many a child runs.
  pid_ = vfork();
  require(pid_ >= 0, "start a process");
  if (pid_ > 0) {
    // Until execve closes the pipe it shares this process's memory, which
    // would be taken for its own.
    until_started.close();
    for (pollfd closing{started.get(), POLLIN, 0};
         poll(&closing, 1, -1) < 0 && errno == EINTR;) {
    }
    return;
  }

  // The memory is still the parent's, so nothing may allocate before execve.
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(in.get(), STDIN_FILENO);
  dup2(out_end.get(), STDOUT_FILENO);
  dup2(err_end.get(), STDERR_FILENO);
  set_limit(RLIMIT_CORE, 0);
  // Memory is limited by what is resident; a sanitizer reserves terabytes.
  if (command.limits.memory != Limits().memory)
    set_limit(RLIMIT_AS, RLIM_INFINITY);
  set_limit(RLIMIT_STACK, command.limits.stack);
  set_limit(RLIMIT_FSIZE, command.limits.file_size);
  if (command.one_core) keep_last_core();
  if (command.folder.empty() || chdir(command.folder.c_str()) == 0) {
    execve(program->c_str(), arguments.data(), environment.data());
  }
  _exit(127);
}

Child::~Child() {
  if (pid_ > 0) finish();
}

// WNOWAIT keeps the pid ours, so that finish() can't hit a stranger.
bool Child::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

Child::ExitInfo Child::finish() {
  if (!has_ended()) {
    // Some may have left the process group.
    for (const pid_t member : usage_of(pid_).processes) kill(member, SIGKILL);
  }
  kill(-pid_, SIGKILL);
  ExitInfo info;
  rusage used{};
  while (wait4(pid_, &info.status, 0, &used) < 0 && errno == EINTR) {
  }
  pid_ = 0;
  for (const timeval& time : {used.ru_utime, used.ru_stime}) {
    info.cpu += std::chrono::seconds(time.tv_sec) +
                std::chrono::microseconds(time.tv_usec);
  }
  return info;
}

}  // namespace memolab::process
