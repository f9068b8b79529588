// What a build says of itself, so that another build can compare with it.
#pragma once

#include <string>

namespace memolab::worker {

// Lines of tab-separated fields:
//   commit ID TIME CHANGED SUBJECT
//   tool NAME VERSION
//   solver ID SIZE TOTAL WATCHED
// SIZE and TOTAL are the input that regression tracking measures it on, and
// WATCHED says whether it is in the default set.
std::string about_this_build();

}  // namespace memolab::worker
