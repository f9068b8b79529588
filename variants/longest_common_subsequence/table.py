"""Table
Fill the table from the ends of the texts to their starts: no recursion.
Time O(m n) for lengths m and n. Space O(m n).
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        m, n = len(text1), len(text2)
        longest = [[0] * (n + 1) for _ in range(m + 1)]
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                if text1[i] == text2[j]:
                    best = 1 + longest[i + 1][j + 1]
                else:
                    best = max(longest[i + 1][j], longest[i][j + 1])
                longest[i][j] = best
        return longest[0][0]
