// Did the user's own file get slower?
#pragma once

#include "harness/own/task.hpp"
#include "harness/tracking/compare.hpp"

namespace memolab::tracking {

// A solution's file, or one at a revision, as in main:solve.cpp.
bool names_a_solution(const std::string& side);

// The request's files are the two sides. With no head, it is the base's file as
// it is now.
Comparison compare_files(Options options, own::Request request,
                         const Progress& progress, const languages::Warn& warn);

}  // namespace memolab::tracking
