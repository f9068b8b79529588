"""Greedy (wrong)
Always step to the cheaper next cell. But costly cells may lie behind it.
Time O(m + n) for m rows and n columns. Space O(1).
"""

NO_WAY = 1_000_000  # More than any walk costs.


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        row, column, total = 0, 0, grid[0][0]
        while row < m - 1 or column < n - 1:
            below = grid[row + 1][column] if row < m - 1 else NO_WAY
            right = grid[row][column + 1] if column < n - 1 else NO_WAY
            if below < right:
                row += 1
            else:
                column += 1
            total += grid[row][column]
        return total
