"""Naive recursion"""


class Solution:
    def climbStairs(self, n: int) -> int:
        def ways(stairs: int) -> int:
            if stairs <= 1:
                return 1
            return ways(stairs - 1) + ways(stairs - 2)

        return ways(n)
