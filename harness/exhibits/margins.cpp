#include "harness/exhibits/margins.hpp"

#include <algorithm>
#include <bit>

#include "harness/games/games.hpp"

namespace memolab::exhibits {
namespace {

std::string held_heaps(const trace::Trace& trace, std::size_t written) {
  constexpr std::size_t kWidest = 24;
  // With nothing on the heap there is no table, only the last three.
  const std::size_t kept = trace.counts.peak_bytes == 0 ? 3 : written;
  std::string strip = written > kWidest ? "…" : "";
  for (std::size_t i = written - std::min(written, kWidest); i < written; ++i) {
    strip += i + kept < written ? ' ' : "LW"[trace.writes[i].value.number != 0];
  }
  return strip;
}

}  // namespace

trace::Margins margins_of(const trace::Trace& trace) {
  const auto size_of = [](const trace::Write& write) {
    return std::popcount(static_cast<std::uint64_t>(write.position.number));
  };
  const Problem* problem = trace.problem;
  const auto& writes = trace.writes;
  const bool in_layers = problem == &games::can_i_win_game() &&
                         std::is_sorted(writes.rbegin(), writes.rend(),
                                        [&](auto& one, auto& other) {
                                          return size_of(one) < size_of(other);
                                        });
  trace::Margins margins;
  for (std::size_t i = 0; i < writes.size(); ++i) {
    if (writes[i].many > 0) continue;
    if (problem == &games::nim_game())
      margins.beside[i] = held_heaps(trace, i + 1);
    if (in_layers && (i == 0 || size_of(writes[i]) != size_of(writes[i - 1])))
      margins.above[i] =
          "Sets of " + count_of(size_of(writes[i]), "number") + ":";
  }
  return margins;
}

}  // namespace memolab::exhibits
