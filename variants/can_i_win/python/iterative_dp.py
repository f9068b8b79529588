"""Iterative DP"""


class Solution:
    def canIWin(self, n: int, total: int) -> bool:
        if total > n * (n + 1) // 2:
            return False
        bits = [1 << i for i in range(n)]
        sums = [0]  # Of each set's numbers.
        for pick in range(1, n + 1):
            sums += [rest + pick for rest in sums]
        wins = [False] * (1 << n)
        for used in reversed(range(1 << n)):
            if sums[used] >= total:
                continue
            for bit in bits:
                if not used & bit and not wins[used | bit]:
                    wins[used] = True
                    break
        return total == 0 or wins[0]
