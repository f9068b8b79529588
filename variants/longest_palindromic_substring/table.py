"""Table
Fill the table from the shortest parts to the longest: no recursion.
Time O(n^2) for length n. Space O(n^2).
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        longest = [[0] * (n + 1) for _ in range(n)]
        for start in range(n):
            longest[start][start + 1] = 1
        for size in range(2, n + 1):
            for start in range(n - size + 1):
                end = start + size
                if s[start] == s[end - 1] and longest[start + 1][end - 1] == size - 2:
                    best = size
                else:
                    best = max(longest[start + 1][end], longest[start][end - 1])
                longest[start][end] = best

        length = longest[0][n]
        first = 0  # Find where a palindrome of that length starts.
        while longest[first][first + length] < length:
            first += 1
        return s[first : first + length]
