"""Greedy (wrong)
Match each letter as soon as possible. But one match can skip several others.
Time O(m n) for lengths m and n. Space O(1).
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        length, start = 0, 0
        for letter in text1:
            match = text2.find(letter, start)
            if match != -1:
                length += 1
                start = match + 1
        return length
