// How a job tells its caller how far it is.
#pragma once

#include <functional>
#include <string>

namespace memolab {

// May be called from any thread. `done` runs from 0 to 1.
using Progress = std::function<void(double done, const std::string& doing)>;

inline void no_progress(double /*done*/, const std::string& /*doing*/) {}

}  // namespace memolab
