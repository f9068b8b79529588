"""Iterative DP"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        table = [[0] * (n + 1) for _ in range(m + 1)]
        for i in range(m + 1):
            for j in range(n + 1):
                if i == 0 or j == 0:
                    table[i][j] = i + j
                    continue
                deleting = table[i - 1][j] + 1
                inserting = table[i][j - 1] + 1
                differs = word1[i - 1] != word2[j - 1]
                pairing = table[i - 1][j - 1] + differs
                table[i][j] = min(deleting, inserting, pairing)
        return table[m][n]
