// Table
// Fill the table row by row from the top left cell: no recursion, so no stack.
// Time O(m n) for m rows and n columns. Space O(m n).
#include <algorithm>
#include <vector>

class Solution {
 public:
  int minPathSum(const std::vector<std::vector<int>>& grid) {
    const int m = grid.size(), n = grid[0].size();
    std::vector cheapest(m, std::vector<int>(n));
    cheapest[0][0] = grid[0][0];
    for (int row = 0; row < m; ++row) {
      for (int column = 0; column < n; ++column) {
        if (row == 0 && column == 0) continue;
        const int above = row > 0 ? cheapest[row - 1][column] : kNoWay;
        const int left = column > 0 ? cheapest[row][column - 1] : kNoWay;
        cheapest[row][column] = grid[row][column] + std::min(above, left);
      }
    }
    return cheapest[m - 1][n - 1];
  }

 private:
  static constexpr int kNoWay = 1'000'000;  // More than any walk costs.
};
