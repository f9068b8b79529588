// What a program says, and how it ends.
#pragma once

#include <functional>
#include <string>

#include "harness/base/error.hpp"

namespace memolab {

// Results. Throws if they can't be written.
void print(const std::string& text);
void tell(const std::string& text);  // Remarks, on standard error.
void warn(const std::string& text);
bool colour();

// Does a program's work, and tells any error.
int exit_status_of(const std::function<Exit()>& work);

}  // namespace memolab
