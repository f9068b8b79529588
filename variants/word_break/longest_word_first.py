"""Longest word first (wrong)
Always cut off the longest word that fits. But the rest may need a shorter one.
Time O(n w) for n letters in s and w in all the words. Space O(w).
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        start = 0
        while start < len(s):
            lengths = [len(word) for word in wordDict if s.startswith(word, start)]
            if not lengths:
                return False
            start += max(lengths)
        return True
