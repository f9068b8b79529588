"""Iterative DP"""


class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [1] * (n + 1)
        for stairs in range(2, n + 1):
            ways[stairs] = ways[stairs - 1] + ways[stairs - 2]
        return ways[n]
