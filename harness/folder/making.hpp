// Choosing a folder's tests, and working out their answers.
#pragma once

#include "harness/base/progress.hpp"
#include "harness/folder/contents.hpp"
#include "harness/folder/tests.hpp"

namespace memolab::folder {

// No timing goes into the choice. Throws BadInput if the folder's code fails,
// or the reference contradicts an example.
Tests make_tests(const Contents& contents, const Progress& progress);

// Those that the validator and any promise about the answer allow.
Inputs allowed_among(const Contents& contents, Inputs inputs);

}  // namespace memolab::folder
