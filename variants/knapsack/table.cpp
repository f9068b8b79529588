// Table
// Fill a row for each item, from the last to the first: no recursion.
// Time O(n c) for n items and capacity c. Space O(n c).
#include <algorithm>
#include <vector>

class Solution {
 public:
  long long knapsack(const std::vector<int>& weights,
                     const std::vector<int>& values, int capacity) {
    const int n = weights.size();
    std::vector most(n + 1, std::vector<long long>(capacity + 1));
    for (int item = n - 1; item >= 0; --item) {
      for (int room = 0; room <= capacity; ++room) {
        long long best = most[item + 1][room];
        if (weights[item] <= room) {
          const long long rest = most[item + 1][room - weights[item]];
          best = std::max(best, values[item] + rest);
        }
        most[item][room] = best;
      }
    }
    return most[0][capacity];
  }
};
