// Facts about the machine that this program runs on.
#pragma once

#include <string>
#include <string_view>

#include "harness/base/files.hpp"
#include "harness/base/units.hpp"

namespace memolab::process {

struct Machine {
  std::string id;  // MEMOLAB_MACHINE if set, or else a hash of its identity.
  std::string cpu;
  std::string system;
  unsigned cores = 0;
  Bytes memory = 0;
};

Machine this_machine();

// What a child may take without harming the rest, within a container's limit.
Bytes spare_memory();

// Throws BadInput, naming both amounts, if `needed` is more than is spare.
void require_memory(Bytes needed, const std::string& for_what,
                    const std::string& hint);

bool is_virtual_machine();
fs::path this_program();

// The value of a line such as "VmRSS:  1024 kB", or 0 if there is none.
Bytes size_field(std::string_view text, const std::string& name);

}  // namespace memolab::process
