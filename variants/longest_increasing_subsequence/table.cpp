// Table
// Fill the table from the first number to the last: no recursion.
// Time O(n^2) for n numbers. Space O(n).
#include <algorithm>
#include <vector>

class Solution {
 public:
  int lengthOfLIS(const std::vector<int>& nums) {
    const int n = nums.size();
    std::vector<int> longest(n);
    for (int last = 0; last < n; ++last) {
      int best = 1;
      for (int before = 0; before < last; ++before) {
        if (nums[before] < nums[last]) {
          best = std::max(best, 1 + longest[before]);
        }
      }
      longest[last] = best;
    }
    return std::ranges::max(longest);
  }
};
