"""Naive recursion"""


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        def fewest(rest: int) -> int:
            if rest == 0:
                return 0
            best = no_way
            for coin in coins:
                if coin <= rest:
                    best = min(best, 1 + fewest(rest - coin))
            return best

        no_way = amount + 1  # More than any real count.
        count = fewest(amount)
        return -1 if count == no_way else count
