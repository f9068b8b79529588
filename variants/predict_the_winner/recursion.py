"""Naive recursion
Try both ends. The other player moves next, so subtract their lead.
Time O(2^n) for n numbers, fast enough for n = 20. Space O(n) of stack.
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        def lead(first: int, last: int) -> int:
            if first == last:
                return nums[first]
            take_first = nums[first] - lead(first + 1, last)
            take_last = nums[last] - lead(first, last - 1)
            return max(take_first, take_last)

        return lead(0, len(nums) - 1) >= 0
