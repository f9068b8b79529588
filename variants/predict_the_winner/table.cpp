// Table
// Solve the shorter parts of the row before the parts that need them.
// Time O(n^2) for n numbers. Space O(n^2).
#include <algorithm>
#include <vector>

class Solution {
 public:
  bool predictTheWinner(const std::vector<int>& nums) {
    const int n = nums.size();
    std::vector lead(n, std::vector<int>(n));
    for (int first = n - 1; first >= 0; --first) {
      lead[first][first] = nums[first];
      for (int last = first + 1; last < n; ++last) {
        const int take_first = nums[first] - lead[first + 1][last];
        const int take_last = nums[last] - lead[first][last - 1];
        lead[first][last] = std::max(take_first, take_last);
      }
    }
    return lead[0][n - 1] >= 0;
  }
};
