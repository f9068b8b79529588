// Memo
// Many walks pass through the same cell, so remember the answer for each cell.
// Time O(m n) for m rows and n columns. Space O(m n), and m + n frames of
// stack.
#include <algorithm>
#include <vector>

class Solution {
 public:
  int minPathSum(const std::vector<std::vector<int>>& grid) {
    const int m = grid.size(), n = grid[0].size();
    memo_.assign(m, std::vector(n, kUnknown));
    return cheapest(grid, m - 1, n - 1);
  }

 private:
  int cheapest(const std::vector<std::vector<int>>& grid, int row, int column) {
    if (row == 0 && column == 0) return grid[0][0];
    if (memo_[row][column] != kUnknown) return memo_[row][column];
    const int above = row > 0 ? cheapest(grid, row - 1, column) : kNoWay;
    const int left = column > 0 ? cheapest(grid, row, column - 1) : kNoWay;
    return memo_[row][column] = grid[row][column] + std::min(above, left);
  }

  static constexpr int kNoWay = 1'000'000;  // More than any walk costs.
  static constexpr int kUnknown = -1;       // Not 0, which can be an answer.
  std::vector<std::vector<int>> memo_;
};
