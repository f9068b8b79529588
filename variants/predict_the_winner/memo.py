"""Memo
Many orders of moves leave the same row, so remember each pair of ends.
Time O(n^2) for n numbers. Space O(n^2), and n frames of stack.
"""

from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def lead(first: int, last: int) -> int:
            if first == last:
                return nums[first]
            take_first = nums[first] - lead(first + 1, last)
            take_last = nums[last] - lead(first, last - 1)
            return max(take_first, take_last)

        return lead(0, len(nums) - 1) >= 0
