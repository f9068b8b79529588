#include "variants/can_i_win/bits/layer.hpp"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "variants/can_i_win/bits/threading.hpp"

namespace memolab::can_i_win::bits {
namespace {

constexpr std::size_t kHugePage = 2 << 20;

int block_numbers(int n) {
  return std::clamp(n, kVectorNumbers, kBlockNumbers);
}
std::uint64_t block_words(int n) { return Word{1} << (block_numbers(n) - 6); }
int largest_of(Set set) { return static_cast<int>(std::bit_width(set)); }

// Two layers take turns, so each must hold the widest size of its parity.
std::uint64_t layer_bytes(int n, int size) {
  const int middle = outer_numbers(n) / 2;
  return kChoose[outer_numbers(n)][middle + (middle + size) % 2] *
         block_words(n) * sizeof(Word);
}

}  // namespace

std::uint64_t bytes_of_two_layers(int n) {
  return layer_bytes(n, 0) + layer_bytes(n, 1);
}

Layer::Layer(int n, int total)
    : n_(n), slack_(static_cast<int>(sum_up_to(n) - total)) {}

void Layer::allocate(int size) {
  const std::uint64_t bytes = layer_bytes(n_, size);
  const std::align_val_t alignment{bytes >= kHugePage ? kHugePage : 64};
  words_ = {static_cast<Word*>(operator new(bytes, alignment)),
            Release{alignment}};
#ifdef MADV_HUGEPAGE
  // Only a hint, but faulting in small pages would take longer than solving.
  if (bytes >= kHugePage) madvise(words_.get(), bytes, MADV_HUGEPAGE);
#endif
}

// Even in its fullest position one move ends the game, so no bit would be set.
bool Layer::is_clear(Set outer) const {
  const Set fullest =
      outer << kBlockNumbers | first_of_size(std::min(n_, kBlockNumbers));
  return sum_of(fullest) - largest_of(fullest) <= slack_;
}

Word* Layer::block_of(Set outer) const {
  return words_.get() + rank_of(outer) * block_words(n_);
}

bool Layer::is_lost(Set left) const {
  const Set outer = left >> kBlockNumbers;
  const Set inner = left & first_of_size(kBlockNumbers);
  return !is_clear(outer) &&
         (block_of(outer)[inner / 64] >> inner % 64 & 1) != 0;
}

std::uint64_t Layer::open_positions() const {
  // with_sum[s]: how many sets of the inner numbers so far add up to s.
  std::array<std::uint64_t, sum_up_to(kBlockNumbers) + 1> with_sum{1};
  const auto above = [&](int sum) {
    const auto first = std::clamp<std::ptrdiff_t>(sum + 1, 0, with_sum.size());
    return std::reduce(with_sum.begin() + first, with_sum.end());
  };
  // A position is open if what is left, but for the largest, exceeds the slack.
  std::uint64_t open = 0;
  for (int number = 1; number <= std::min(n_, kBlockNumbers); ++number) {
    if (size_ == 0) open += above(slack_);
    for (std::size_t sum = with_sum.size(); sum-- > std::size_t(number);)
      with_sum[sum] += with_sum[sum - number];
  }
  if (size_ == 0) return open;
  Set outer = first_of_size(size_);
  for (auto count = kChoose[outer_numbers(n_)][size_]; count > 0; --count) {
    const Set numbers = outer << kBlockNumbers;
    open += above(slack_ - sum_of(numbers) + largest_of(numbers));
    outer = next_of_same_size(outer);
  }
  return open;
}

void Layer::solve(int size, const Layer& below) {
  if (!words_) allocate(size);
  size_ = size;
  std::vector<Set> open;
  Set outer = first_of_size(size);
  for (auto count = kChoose[outer_numbers(n_)][size]; count > 0; --count) {
    if (!is_clear(outer)) open.push_back(outer);
    outer = next_of_same_size(outer);
  }
  share_among_threads(open.size(), [&](std::size_t i) {
    std::array<const Word*, outer_numbers(kLargestInSet)> children{};
    std::size_t count = 0;
    for (Set left = open[i]; left != 0; left &= left - 1) {
      const Set child = open[i] ^ (left & -left);
      if (!is_clear(child)) children[count++] = below.block_of(child);
    }
    const Set numbers = open[i] << kBlockNumbers;
    solve_block({block_of(open[i]),
                 block_numbers(n_),
                 slack_ - sum_of(numbers),
                 largest_of(numbers),
                 {children.data(), count}});
  });
}

}  // namespace memolab::can_i_win::bits
