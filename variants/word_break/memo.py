"""Memo
Remember the answer for each start, even when it is false.
Time O(n w) for n letters in s and w in all the words. Space O(n).
"""

from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        @cache
        def splits(start: int) -> bool:
            if start == len(s):
                return True
            for word in wordDict:
                if s.startswith(word, start) and splits(start + len(word)):
                    return True
            return False

        return splits(0)
