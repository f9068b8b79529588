"""Array memo"""


class Solution:
    def canIWin(self, n: int, total: int) -> bool:
        def wins(used: int, remaining: int) -> bool:
            if remaining <= 0:
                return False
            if memo[used] != unknown:
                return memo[used] == win
            for pick, bit in picks:
                if used & bit:
                    continue
                if not wins(used | bit, remaining - pick):
                    memo[used] = win
                    return True
            memo[used] = loss
            return False

        if total > n * (n + 1) // 2:
            return False
        unknown, loss, win = range(3)
        memo = [unknown] * (1 << n)
        picks = [(i + 1, 1 << i) for i in range(n)]
        return total == 0 or wins(0, total)
