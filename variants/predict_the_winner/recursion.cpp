// Naive recursion
// Try both ends. The other player moves next, so subtract their lead.
// Time O(2^n) for n numbers, fast enough for n = 20. Space O(n) of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  bool predictTheWinner(const std::vector<int>& nums) {
    const int n = nums.size();
    return lead(nums, 0, n - 1) >= 0;
  }

 private:
  int lead(const std::vector<int>& nums, int first, int last) {
    if (first == last) return nums[first];
    const int take_first = nums[first] - lead(nums, first + 1, last);
    const int take_last = nums[last] - lead(nums, first, last - 1);
    return std::max(take_first, take_last);
  }
};
