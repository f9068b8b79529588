// The points at which a variant can be counted and traced.
//
// They are macros so that other builds hold no code for them: with g++ 12
// even an empty scope guard changes how recursion is optimised. A build that
// gives a group a meaning defines all of it before it includes a variant.
//
// A position is a number, a text, or a list, pair or tuple of those. Without
// MEMOLAB_RESULT, a trace shows what a call stored.
#pragma once

#ifndef MEMOLAB_CALL
#define MEMOLAB_CALL(position)          // The recursive function is entered.
#define MEMOLAB_HIT()                   // The memo already holds the answer.
#define MEMOLAB_STORE(position, value)  // One position is written down.
#define MEMOLAB_STORE_MANY(count)       // Many positions are, in one stroke.
#endif

// Each of these stands for its argument.
#ifndef MEMOLAB_RESULT
#define MEMOLAB_RESULT(value) (value)      // What the call returns.
#define MEMOLAB_READ(position) (position)  // What the next store depends on.
#endif
