// Naive recursion
// Try each number as the last, and each earlier, smaller one just before it.
// Time O(2^n) for n numbers. Space O(n) of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  int lengthOfLIS(const std::vector<int>& nums) {
    const int n = nums.size();
    int answer = 0;
    for (int last = 0; last < n; ++last) {
      answer = std::max(answer, longest(nums, last));
    }
    return answer;
  }

 private:
  int longest(const std::vector<int>& nums, int last) {
    int best = 1;
    for (int before = 0; before < last; ++before) {
      if (nums[before] < nums[last]) {
        best = std::max(best, 1 + longest(nums, before));
      }
    }
    return best;
  }
};
