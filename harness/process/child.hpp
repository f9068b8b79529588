// A started child process, which dies with this object.
#pragma once

#include <sys/types.h>

#include "harness/base/descriptor.hpp"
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

  struct Remains {
    int status = 0;  // As from wait(2).
    Seconds cpu{};
  };

  // Kills whatever is left of it and of its descendants.
  Remains finish();

  Descriptor out;
  Descriptor err;

 private:
  pid_t pid_ = 0;
};

}  // namespace memolab::process
