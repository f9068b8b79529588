// The points at which a variant can be counted and traced.
//
// They are macros so that other builds hold no code for them: with g++ 12
// even an empty scope guard changes how recursion is optimised. A build that
// gives them a meaning defines all four before it includes a variant.
#pragma once

#ifndef MEMOLAB_CALL
#define MEMOLAB_CALL(position)        // The recursive function is entered.
#define MEMOLAB_HIT()                 // The memo already holds the answer.
#define MEMOLAB_STORE(position, won)  // One position is written down.
#define MEMOLAB_STORE_MANY(count)     // Many positions are, in one stroke.
#endif
