// The timed build's meaning for the macros of variants/observe.hpp.
#pragma once

// No instruction, but an effect that the compiler must keep. Without one, GCC
// sees that a recursion is pure and merges its repeated calls, so the time
// would be of less work than the count.
#define MEMOLAB_CALL(position) asm volatile("")
#define MEMOLAB_HIT()
#define MEMOLAB_STORE(position, value)
#define MEMOLAB_STORE_MANY(count)
