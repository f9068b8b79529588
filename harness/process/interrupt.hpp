// Ctrl-C as an exception, so that destructors remove children and files.
#pragma once

namespace memolab::process {

// Not a std::exception: a handler for one bad file must not swallow it.
struct Interrupted {
  int signal;
};

// From now on SIGINT, SIGTERM and SIGHUP only leave a note.
void catch_interrupts();

void throw_if_interrupted();

}  // namespace memolab::process
