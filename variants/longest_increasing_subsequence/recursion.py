"""Naive recursion
Try each number as the last, and each earlier, smaller one just before it.
Time O(2^n) for n numbers. Space O(n) of stack.
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        def longest(last: int) -> int:
            best = 1
            for before in range(last):
                if nums[before] < nums[last]:
                    best = max(best, 1 + longest(before))
            return best

        return max(longest(last) for last in range(len(nums)))
