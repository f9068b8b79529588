// Table
// Fill the table from the last house to the first: no recursion, so no stack.
// Time O(n) for n houses. Space O(n).
#include <algorithm>
#include <vector>

class Solution {
 public:
  int rob(const std::vector<int>& nums) {
    const int n = nums.size();
    std::vector<int> most(n + 2);
    for (int house = n - 1; house >= 0; --house) {
      const int skip = most[house + 1];
      const int take = nums[house] + most[house + 2];
      most[house] = std::max(skip, take);
    }
    return most[0];
  }
};
