// Naive recursion
// Leave the first item, or take it if it fits. Keep the better choice.
// Time O(2^n) for n items. Space O(n) of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  long long knapsack(const std::vector<int>& weights,
                     const std::vector<int>& values, int capacity) {
    return most(weights, values, 0, capacity);
  }

 private:
  long long most(const std::vector<int>& weights,
                 const std::vector<int>& values, int item, int room) {
    if (item == std::ssize(weights)) return 0;
    long long best = most(weights, values, item + 1, room);
    if (weights[item] <= room) {
      const long long rest =
          most(weights, values, item + 1, room - weights[item]);
      best = std::max(best, values[item] + rest);
    }
    return best;
  }
};
