// Naive recursion
// The last step came from above or from the left. Try both, and keep the
// cheaper. Time O(2^(m + n)) for m rows and n columns. Space O(m + n) of stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  int minPathSum(const std::vector<std::vector<int>>& grid) {
    const int m = grid.size(), n = grid[0].size();
    return cheapest(grid, m - 1, n - 1);
  }

 private:
  int cheapest(const std::vector<std::vector<int>>& grid, int row, int column) {
    if (row == 0 && column == 0) return grid[0][0];
    const int above = row > 0 ? cheapest(grid, row - 1, column) : kNoWay;
    const int left = column > 0 ? cheapest(grid, row, column - 1) : kNoWay;
    return grid[row][column] + std::min(above, left);
  }

  static constexpr int kNoWay = 1'000'000;  // More than any walk costs.
};
