"""Every other house (wrong)
Rob all the even houses, or all the odd ones. But skipping two can be better.
Time O(n) for n houses. Space O(n).
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(sum(nums[0::2]), sum(nums[1::2]))
