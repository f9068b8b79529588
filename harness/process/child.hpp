// A started child process, which dies with this object.
#pragma once

#include <sys/types.h>

#include "harness/base/descriptor.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/process/runner.hpp"

namespace memolab::process {

class Child {
 public:
  explicit Child(const Command& command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  bool has_ended() const;

  struct ExitInfo {
    int status = 0;  // As from wait(2).
    Seconds cpu{};
  };

  // Kills whatever is left of it and of its descendants.
  ExitInfo finish();

  Descriptor out;
  Descriptor err;

 private:
  DeferInterrupts until_finished_;
  pid_t pid_ = 0;
};

}  // namespace memolab::process
