"""Memo
Many walks pass through the same cell, so remember the answer for each cell.
Time O(m n) for m rows and n columns. Space O(m n), and m + n frames of stack.
"""

from functools import cache

NO_WAY = 1_000_000  # More than any walk costs.


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        @cache
        def cheapest(row: int, column: int) -> int:
            if row == 0 and column == 0:
                return grid[0][0]
            above = cheapest(row - 1, column) if row > 0 else NO_WAY
            left = cheapest(row, column - 1) if column > 0 else NO_WAY
            return grid[row][column] + min(above, left)

        m, n = len(grid), len(grid[0])
        return cheapest(m - 1, n - 1)
