// The command line.
#pragma once

namespace memolab::cli {

int run(int argc, char** argv);  // Returns the exit status.

}  // namespace memolab::cli
