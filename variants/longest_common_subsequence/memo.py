"""Memo
Remember the answer for each pair of positions.
Time O(m n) for lengths m and n. Space O(m n), and m + n frames of stack.
"""

UNKNOWN = -1  # Not 0, which can be an answer.


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        m, n = len(text1), len(text2)
        # For a million answers, lists need far less memory than @cache.
        memo = [[UNKNOWN] * n for _ in range(m)]

        def longest(i: int, j: int) -> int:
            if i == m or j == n:
                return 0
            if memo[i][j] != UNKNOWN:
                return memo[i][j]
            if text1[i] == text2[j]:
                best = 1 + longest(i + 1, j + 1)
            else:
                best = max(longest(i + 1, j), longest(i, j + 1))
            memo[i][j] = best
            return best

        return longest(0, 0)
