"""Table
Fill the table from the last house to the first: no recursion, so no stack.
Time O(n) for n houses. Space O(n).
"""


class Solution:
    def rob(self, nums: list[int]) -> int:
        n = len(nums)
        most = [0] * (n + 2)
        for house in reversed(range(n)):
            skip = most[house + 1]
            take = nums[house] + most[house + 2]
            most[house] = max(skip, take)
        return most[0]
