"""Table
Fill the table row by row from the top left cell: no recursion, so no stack.
Time O(m n) for m rows and n columns. Space O(m n).
"""

NO_WAY = 1_000_000  # More than any walk costs.


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        cheapest = [[0] * n for _ in range(m)]
        cheapest[0][0] = grid[0][0]
        for row in range(m):
            for column in range(n):
                if row == 0 and column == 0:
                    continue
                above = cheapest[row - 1][column] if row > 0 else NO_WAY
                left = cheapest[row][column - 1] if column > 0 else NO_WAY
                cheapest[row][column] = grid[row][column] + min(above, left)
        return cheapest[m - 1][n - 1]
