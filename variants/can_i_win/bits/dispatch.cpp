// Compiles the kernel once for each instruction set, and picks one at run time.
#include "variants/can_i_win/bits/block.hpp"

// The kernel needs vectors whose length is known when it is compiled, which
// rules out SVE and RISC-V. SSSE3 would add only compile time.
#define HWY_DISABLED_TARGETS \
  (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "variants/can_i_win/bits/dispatch.cpp"
#include <hwy/foreach_target.h>  // Includes this file again, for each target.

#include "variants/can_i_win/bits/kernel.hpp"

#if HWY_ONCE
namespace memolab::can_i_win::bits {

HWY_EXPORT(solve_with_vectors);

void solve_block(const Block& block) {
  HWY_DYNAMIC_DISPATCH(solve_with_vectors)(block);
}

}  // namespace memolab::can_i_win::bits
#endif
