// The class of a solution's growth, from its counted steps and bytes.
#pragma once

#include "harness/timing/growth.hpp"

namespace memolab::cause {

using timing::Class;
using Points = std::vector<timing::Point>;  // In order of size.

Class class_of_steps(Points steps);
Class class_of_bytes(Points bytes);

// Work inside a library may go uncounted. If the times grow clearly faster than
// `counted`, it is their class; and otherwise `counted`.
Class checked_by_times(Class counted, const Points& seconds);

// The fastest growth that a judge's time allows at that size.
Class affordable_at(double size);

}  // namespace memolab::cause
