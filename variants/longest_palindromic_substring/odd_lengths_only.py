"""Odd lengths only (wrong)
Grow a palindrome around each character. But "noon" has no middle character.
Time O(n^2) for length n. Space O(n).
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best = ""
        for middle in range(len(s)):
            start, end = middle, middle + 1
            while start > 0 and end < len(s) and s[start - 1] == s[end]:
                start -= 1
                end += 1
            best = max(best, s[start:end], key=len)
        return best
