"""Naive recursion"""


class Solution:
    def canIWin(self, n: int, total: int) -> bool:
        def wins(remaining: int) -> bool:
            if remaining <= 0:
                return False
            for pick in range(1, n + 1):
                if used[pick]:
                    continue
                used[pick] = True
                won = not wins(remaining - pick)
                used[pick] = False
                if won:
                    return True
            return False

        if total > n * (n + 1) // 2:
            return False
        used = [False] * (n + 1)
        return total == 0 or wins(total)
