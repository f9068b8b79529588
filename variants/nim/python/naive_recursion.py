"""Naive recursion"""


class Solution:
    def canWinNim(self, stones: int) -> bool:
        def wins(heap: int) -> bool:
            if heap <= 3:
                return heap > 0
            for take in (1, 2, 3):
                if not wins(heap - take):
                    return True
            return False

        return wins(stones)
