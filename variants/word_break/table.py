"""Table
Fill the table from the end of s to its start: no recursion, so no stack.
Time O(n w) for n letters in s and w in all the words. Space O(n).
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        n = len(s)
        splits = [False] * (n + 1)
        splits[n] = True
        for start in reversed(range(n)):
            for word in wordDict:
                if s.startswith(word, start) and splits[start + len(word)]:
                    splits[start] = True
                    break
        return splits[0]
