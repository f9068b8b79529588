// Memo
// Remember the answer for each house, so that it is worked out only once.
// Time O(n) for n houses. Space O(n), and n frames of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  int rob(const std::vector<int>& nums) {
    memo_.assign(nums.size(), kUnknown);
    return most(nums, 0);
  }

 private:
  int most(const std::vector<int>& nums, int house) {
    if (house >= std::ssize(nums)) return 0;
    if (memo_[house] != kUnknown) return memo_[house];
    const int skip = most(nums, house + 1);
    const int take = nums[house] + most(nums, house + 2);
    return memo_[house] = std::max(skip, take);
  }

  static constexpr int kUnknown = -1;  // Not 0, which can be an answer.
  std::vector<int> memo_;
};
