#include "harness/base/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <exception>

namespace memolab {
namespace {

std::atomic<int> pending_signal = 0;
std::atomic<int> deferrals = 0;

void on_signal(int signal) {
  if (signal == SIGPIPE) return;
  pending_signal = signal;
  if (deferrals == 0) die_of(signal);
}

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_NODEFER;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    const bool under_nohup =
        signal == SIGHUP && inherited.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(signal, &action, nullptr);
  }
}

DeferInterrupts::DeferInterrupts() { ++deferrals; }

DeferInterrupts::~DeferInterrupts() {
  // An exception on its way up has more to tidy, and main will act on it.
  if (--deferrals == 0 && pending_signal != 0 &&
      std::uncaught_exceptions() == 0) {
    die_of(pending_signal);
  }
}

void throw_if_interrupted() {
  if (pending_signal != 0) throw Interrupted{pending_signal};
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  std::_Exit(128 + signal);
}

}  // namespace memolab
