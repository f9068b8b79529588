// Inputs that come from the user's folder of tests, or from their generator.
#pragma once

#include "harness/own/task.hpp"

namespace memolab::own {

using Cases = std::vector<inferred::Statement::Example>;  // Shortest first.

// Each NAME.in, with NAME.out or NAME.ans if it is there. Throws BadInput.
Cases cases_in(const fs::path& folder);

// What the program prints for the seeds from 1 up. It gets each as its
// argument, and on standard input. Throws BadInput if it fails.
Cases generated_by(const std::string& file, const languages::Settings& settings,
                   int count = 300, Seconds budget = Seconds(3));

}  // namespace memolab::own
