#include <cstdio>

// A program may give the observing macros a meaning of its own.
static int calls = 0, hits = 0, stores = 0;
#define MEMOLAB_CALL(position) ++calls
#define MEMOLAB_HIT() ++hits
#define MEMOLAB_STORE(position, won) ++stores
#define MEMOLAB_STORE_MANY(count)

#include "variants/can_i_win/bit_parallel.hpp"
#include "variants/can_i_win/pure_bitmask_memo.hpp"
#include "variants/maps/absl_flat.hpp"
#include "variants/nim/closed_form.hpp"

int main() {
  using namespace memolab;
  using Memo = can_i_win::PureBitmaskMemo<maps::AbslFlat>;
  const bool right =
      can_i_win::first_player_wins<Memo>(14, 80) && calls == 39720 &&
      hits == 26811 && stores == 10944 &&
      !can_i_win::first_player_wins<can_i_win::BitParallel>(20, 132) &&
      nim::winning_moves<nim::ClosedForm>(7) == std::vector{3};
  std::puts(right ? "The library gives the right answers." : "A wrong answer.");
  return right ? 0 : 1;
}
