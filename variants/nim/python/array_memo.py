"""Array memo"""


class Solution:
    def canWinNim(self, stones: int) -> bool:
        def wins(heap: int) -> bool:
            if heap <= 3:
                return heap > 0
            if memo[heap] != unknown:
                return memo[heap] == win
            won = False
            for take in (1, 2, 3):
                won = won or not wins(heap - take)
            memo[heap] = win if won else loss
            return won

        unknown, loss, win = range(3)
        memo = [unknown] * (stones + 1)
        return wins(stones)
