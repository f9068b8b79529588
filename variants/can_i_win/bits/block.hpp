// A block: the 2^20 positions that differ only in the 20 smallest numbers.
//
// Here a position is the set of numbers still left, so a move clears a bit.
// The game is over once what is left adds up to `slack` or less.
//
// A position's bit is set if the game is not over, and the player to move
// will lose it. A player who can end the game at once wins, so the largest
// number left settles many positions without a look at any other.
#pragma once

#include <cstdint>
#include <span>

namespace memolab::can_i_win::bits {

using Word = std::uint64_t;

// 128 KiB, so that a block and those it reads stay in the second-level cache.
inline constexpr int kBlockNumbers = 20;
inline constexpr int kVectorNumbers = 9;  // The widest vector has 2^9 bits.

struct Block {
  Word* lost;   // Aligned to 64 bytes.
  int numbers;  // How many index it: from kVectorNumbers to kBlockNumbers.
  int slack;    // Less the outer numbers that are left.
  int largest;  // The largest of those, or 0.
  std::span<const Word* const> children;  // The blocks one outer move away.
};

// Uses the best instruction set that the processor has.
void solve_block(const Block& block);

}  // namespace memolab::can_i_win::bits
