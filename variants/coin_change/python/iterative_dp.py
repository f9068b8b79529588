"""Iterative DP"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        no_way = amount + 1  # More than any real count.
        fewest = [0] * (amount + 1)
        for rest in range(1, amount + 1):
            best = no_way
            for coin in coins:
                if coin <= rest:
                    best = min(best, 1 + fewest[rest - coin])
            fewest[rest] = best
        count = fewest[amount]
        return -1 if count == no_way else count
