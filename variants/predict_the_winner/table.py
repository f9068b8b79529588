"""Table
Solve the shorter parts of the row before the parts that need them.
Time O(n^2) for n numbers. Space O(n^2).
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        lead = [[0] * n for _ in range(n)]
        for first in reversed(range(n)):
            lead[first][first] = nums[first]
            for last in range(first + 1, n):
                take_first = nums[first] - lead[first + 1][last]
                take_last = nums[last] - lead[first][last - 1]
                lead[first][last] = max(take_first, take_last)
        return lead[0][n - 1] >= 0
