"""Naive recursion
If the whole part is not a palindrome, try dropping each of its two ends.
Time exponential in the length n. Space O(n) of stack.
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        def longest(start: int, end: int) -> int:
            size = end - start
            if size <= 1:
                return size
            if s[start] == s[end - 1] and longest(start + 1, end - 1) == size - 2:
                best = size
            else:
                best = max(longest(start + 1, end), longest(start, end - 1))
            return best

        length = longest(0, len(s))
        first = 0  # Find where a palindrome of that length starts.
        while longest(first, first + length) < length:
            first += 1
        return s[first : first + length]
