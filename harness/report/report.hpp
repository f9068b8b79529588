// A run as text for a terminal, as Markdown and as CSV.
#pragma once

#include <string>

#include "harness/bench/run.hpp"

namespace memolab::report {

std::string as_text(const bench::Run& run, bool colour);
std::string as_markdown(const bench::Run& run);
std::string as_csv(const bench::Run& run);

}  // namespace memolab::report
