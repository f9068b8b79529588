"""Naive recursion
Try each word as the first piece, and ask whether the rest can be cut too.
Time O(2^n w) for n letters in s and w in all the words. Space O(n) of stack.
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        def splits(start: int) -> bool:
            if start == len(s):
                return True
            for word in wordDict:
                if s.startswith(word, start) and splits(start + len(word)):
                    return True
            return False

        return splits(0)
