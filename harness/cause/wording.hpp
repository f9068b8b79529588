// A cause and its evidence, in sentences.
#pragma once

#include "harness/cause/cause.hpp"

namespace memolab::cause {

struct Wording {
  std::string summary;  // What is wrong, and the best hint at why.
  Words sentences;      // All of it.
  std::string next;     // The file of the variant that takes the next step.
};

// `sample` is the one to quote, if it shows the cause.
Wording wording_of(Cause cause, const Evidence& evidence, const Sample* sample,
                   const Solution& solution);

}  // namespace memolab::cause
