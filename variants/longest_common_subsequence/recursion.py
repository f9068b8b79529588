"""Naive recursion
If the first letters are the same, keep them. If not, try dropping each one.
Time O(2^(m + n)) for lengths m and n. Space O(m + n) of stack.
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        m, n = len(text1), len(text2)

        def longest(i: int, j: int) -> int:
            if i == m or j == n:
                return 0
            if text1[i] == text2[j]:
                best = 1 + longest(i + 1, j + 1)
            else:
                best = max(longest(i + 1, j), longest(i, j + 1))
            return best

        return longest(0, 0)
