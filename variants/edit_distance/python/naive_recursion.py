"""Naive recursion"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        def distance(i: int, j: int) -> int:
            if i == 0 or j == 0:
                return i + j
            deleting = distance(i - 1, j) + 1
            inserting = distance(i, j - 1) + 1
            differs = word1[i - 1] != word2[j - 1]
            pairing = distance(i - 1, j - 1) + differs
            return min(deleting, inserting, pairing)

        return distance(len(word1), len(word2))
