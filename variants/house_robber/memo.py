"""Memo
Remember the answer for each house, so that it is worked out only once.
Time O(n) for n houses. Space O(n), and n frames of stack.
"""

from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def most(house: int) -> int:
            if house >= len(nums):
                return 0
            skip = most(house + 1)
            take = nums[house] + most(house + 2)
            return max(skip, take)

        return most(0)
