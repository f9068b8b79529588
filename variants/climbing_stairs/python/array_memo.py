"""Array memo"""


class Solution:
    def climbStairs(self, n: int) -> int:
        def ways(stairs: int) -> int:
            if stairs <= 1:
                return 1
            if memo[stairs] != unknown:
                return memo[stairs]
            memo[stairs] = ways(stairs - 1) + ways(stairs - 2)
            return memo[stairs]

        unknown = 0  # Every stair has at least one way.
        memo = [unknown] * (n + 1)
        return ways(n)
