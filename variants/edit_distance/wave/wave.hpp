// The part of wavefront that is compiled for each instruction set.
#pragma once

#include "variants/edit_distance/rules.hpp"
#include "variants/edit_distance/slopes.hpp"

namespace memolab::edit_distance::wave {

void append_last_row(Word a, Word b, SlopedRow& row);

}  // namespace memolab::edit_distance::wave
