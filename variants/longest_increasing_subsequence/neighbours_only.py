"""Neighbours only (wrong)
Count how long the numbers keep rising. But a subsequence may skip numbers.
Time O(n) for n numbers. Space O(1).
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        best = length = 1
        for last in range(1, len(nums)):
            length = length + 1 if nums[last - 1] < nums[last] else 1
            best = max(best, length)
        return best
