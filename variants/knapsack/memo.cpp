// Memo
// Many choices leave the same room, so remember each pair of item and room.
// Time O(n c) for n items and capacity c. Space O(n c), and n frames of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  long long knapsack(const std::vector<int>& weights,
                     const std::vector<int>& values, int capacity) {
    memo_.assign(weights.size(), std::vector(capacity + 1, kUnknown));
    return most(weights, values, 0, capacity);
  }

 private:
  long long most(const std::vector<int>& weights,
                 const std::vector<int>& values, int item, int room) {
    if (item == std::ssize(weights)) return 0;
    if (memo_[item][room] != kUnknown) return memo_[item][room];
    long long best = most(weights, values, item + 1, room);
    if (weights[item] <= room) {
      const long long rest =
          most(weights, values, item + 1, room - weights[item]);
      best = std::max(best, values[item] + rest);
    }
    return memo_[item][room] = best;
  }

  static constexpr long long kUnknown = -1;
  std::vector<std::vector<long long>> memo_;
};
