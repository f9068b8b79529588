// The child's side of the runner: says why the process dies when it runs out
// of stack or memory, which the parent would otherwise see as any other crash.
//
// The judge compiles this file beside learners' code, so it stands alone.
#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <new>

namespace memolab::process::guard {

inline constexpr int kExitStatus = 3;
inline constexpr const char* kStackOverflow =
    "error: stack overflow: the recursion is too deep\n";
inline constexpr const char* kOutOfMemory = "error: out of memory\n";

inline std::uintptr_t stack_top = 0;
inline std::uintptr_t stack_reach = 0;

[[noreturn]] inline void die(const char* cause) {
  [[maybe_unused]] const auto written = write(2, cause, std::strlen(cause));
  _exit(kExitStatus);
}

inline void on_fault(int signal, siginfo_t* fault, void* /*context*/) {
  const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  if (address < stack_top && stack_top - address < stack_reach) {
    die(kStackOverflow);
  }
  if (errno == ENOMEM) die(kOutOfMemory);  // A failed malloc went unchecked.
  std::raise(signal);
}

inline void install() {
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  if (stack.rlim_cur != RLIM_INFINITY) stack_reach = stack.rlim_cur + (1 << 20);

  static char spare[1 << 16];  // NOLINT(*-c-arrays): <array> slows the judge.
  stack_t spare_stack{};
  spare_stack.ss_sp = spare;
  spare_stack.ss_size = sizeof spare;
  sigaltstack(&spare_stack, nullptr);

  struct sigaction action {};
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaction(SIGSEGV, &action, nullptr);
  sigaction(SIGBUS, &action, nullptr);
  std::set_new_handler([] { die(kOutOfMemory); });
}

// The most memory this process has held. getrusage won't do: its figure
// includes the parent's size at the time of the fork.
inline unsigned long long peak_resident_bytes() {
  unsigned long long kibibytes = 0;
  if (std::FILE* status = std::fopen("/proc/self/status", "r")) {
    char line[256];  // NOLINT(*-c-arrays)
    while (std::fgets(line, sizeof line, status) != nullptr &&
           std::sscanf(line, "VmHWM: %llu", &kibibytes) != 1) {
    }
    std::fclose(status);
  }
  return kibibytes * 1024;
}

inline long long cpu_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace memolab::process::guard
