"""Memo
Remember the answer for each pair of start and end.
Time O(n^2) for length n. Space O(n^2), and n frames of stack.
"""

UNKNOWN = -1


class Solution:
    def longestPalindrome(self, s: str) -> str:
        # For half a million answers, lists need far less memory than @cache.
        memo = [[UNKNOWN] * (len(s) + 1) for _ in range(len(s))]

        def longest(start: int, end: int) -> int:
            size = end - start
            if size <= 1:
                return size
            if memo[start][end] != UNKNOWN:
                return memo[start][end]
            if s[start] == s[end - 1] and longest(start + 1, end - 1) == size - 2:
                best = size
            else:
                best = max(longest(start + 1, end), longest(start, end - 1))
            memo[start][end] = best
            return best

        length = longest(0, len(s))
        first = 0  # Find where a palindrome of that length starts.
        while longest(first, first + length) < length:
            first += 1
        return s[first : first + length]
