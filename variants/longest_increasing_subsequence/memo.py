"""Memo
Remember the answer for each last number, so that it is worked out only once.
Time O(n^2) for n numbers. Space O(n).
"""

from functools import cache


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        @cache
        def longest(last: int) -> int:
            best = 1
            for before in range(last):
                if nums[before] < nums[last]:
                    best = max(best, 1 + longest(before))
            return best

        return max(longest(last) for last in range(len(nums)))
