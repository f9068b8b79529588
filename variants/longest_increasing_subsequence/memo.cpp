// Memo
// Remember the answer for each last number, so that it is worked out only once.
// Time O(n^2) for n numbers. Space O(n).
#include <algorithm>
#include <vector>

class Solution {
 public:
  int lengthOfLIS(const std::vector<int>& nums) {
    const int n = nums.size();
    memo_.assign(n, kUnknown);
    int answer = 0;
    for (int last = 0; last < n; ++last) {
      answer = std::max(answer, longest(nums, last));
    }
    return answer;
  }

 private:
  int longest(const std::vector<int>& nums, int last) {
    if (memo_[last] != kUnknown) return memo_[last];
    int best = 1;
    for (int before = 0; before < last; ++before) {
      if (nums[before] < nums[last]) {
        best = std::max(best, 1 + longest(nums, before));
      }
    }
    return memo_[last] = best;
  }

  static constexpr int kUnknown = -1;
  std::vector<int> memo_;
};
