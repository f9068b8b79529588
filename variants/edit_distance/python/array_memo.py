"""Array memo"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        def distance(i: int, j: int) -> int:
            if i == 0 or j == 0:
                return i + j
            if memo[i][j] != unknown:
                return memo[i][j]
            deleting = distance(i - 1, j) + 1
            inserting = distance(i, j - 1) + 1
            differs = word1[i - 1] != word2[j - 1]
            pairing = distance(i - 1, j - 1) + differs
            memo[i][j] = min(deleting, inserting, pairing)
            return memo[i][j]

        m, n, unknown = len(word1), len(word2), -1
        memo = [[unknown] * (n + 1) for _ in range(m + 1)]
        return distance(m, n)
