"""Table
Fill the table from the first number to the last: no recursion.
Time O(n^2) for n numbers. Space O(n).
"""


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        longest = [0] * len(nums)
        for last in range(len(nums)):
            best = 1
            for before in range(last):
                if nums[before] < nums[last]:
                    best = max(best, 1 + longest[before])
            longest[last] = best
        return max(longest)
