"""Naive recursion
Skip the first house, or rob it and skip the next. Keep the better choice.
Time O(1.62^n) for n houses. Space O(n) of stack.
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        def most(house: int) -> int:
            if house >= len(nums):
                return 0
            skip = most(house + 1)
            take = nums[house] + most(house + 2)
            return max(skip, take)

        return most(0)
