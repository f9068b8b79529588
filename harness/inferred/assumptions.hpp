// Limits that only the examples suggest.
#pragma once

#include "harness/inferred/limit.hpp"

namespace memolab::inferred {

// As a statement would write them, so that the user can give others in their
// place. Each is about something that `stated` leaves open. Where there is a
// `page`, lists are tied to each other only as it says.
Words assumptions_for(const Arguments& arguments, const Limit& stated,
                      const std::string& page);

}  // namespace memolab::inferred
