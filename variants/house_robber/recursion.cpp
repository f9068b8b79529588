// Naive recursion
// Skip the first house, or rob it and skip the next. Keep the better choice.
// Time O(1.62^n) for n houses. Space O(n) of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  int rob(const std::vector<int>& nums) { return most(nums, 0); }

 private:
  int most(const std::vector<int>& nums, int house) {
    if (house >= std::ssize(nums)) return 0;
    const int skip = most(nums, house + 1);
    const int take = nums[house] + most(nums, house + 2);
    return std::max(skip, take);
  }
};
