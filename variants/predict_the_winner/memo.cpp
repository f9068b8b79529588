// Memo
// Many orders of moves leave the same row, so remember each pair of ends.
// Time O(n^2) for n numbers. Space O(n^2), and n frames of stack.
#include <algorithm>
#include <climits>
#include <vector>

class Solution {
 public:
  bool predictTheWinner(const std::vector<int>& nums) {
    const int n = nums.size();
    memo_.assign(n, std::vector(n, kUnknown));
    return lead(nums, 0, n - 1) >= 0;
  }

 private:
  int lead(const std::vector<int>& nums, int first, int last) {
    if (first == last) return nums[first];
    if (memo_[first][last] != kUnknown) return memo_[first][last];
    const int take_first = nums[first] - lead(nums, first + 1, last);
    const int take_last = nums[last] - lead(nums, first, last - 1);
    return memo_[first][last] = std::max(take_first, take_last);
  }

  static constexpr int kUnknown = INT_MIN;  // Not -1, which can be a lead.
  std::vector<std::vector<int>> memo_;
};
