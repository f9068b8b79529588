// Ctrl-C ends the program at once, unless something must first be put away.
#pragma once

namespace memolab {

// Not a std::exception: a handler for one bad file must not swallow it.
struct Interrupted {
  int signal;
};

// Takes over SIGINT, SIGTERM and SIGHUP. A write to a closed pipe will fail,
// and no longer end the program.
void catch_interrupts();

// Held by whatever has a child, a temporary file or unsaved work. While one
// exists a signal only leaves a note; the last one to go acts on it.
class DeferInterrupts {
 public:
  DeferInterrupts();
  DeferInterrupts(const DeferInterrupts&) = delete;
  DeferInterrupts& operator=(const DeferInterrupts&) = delete;
  ~DeferInterrupts();
};

// Long work that defers interrupts must call this often.
void throw_if_interrupted();

// Dying of the signal tells a calling script to stop too.
[[noreturn]] void die_of(int signal);

}  // namespace memolab
