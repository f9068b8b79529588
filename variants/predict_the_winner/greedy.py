"""Greedy (wrong)
Always take the larger end. But that can uncover a still larger number.
Time O(n) for n numbers. Space O(1).
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        scores = [0, 0]
        first, last = 0, len(nums) - 1
        for turn in range(len(nums)):
            scores[turn % 2] += max(nums[first], nums[last])
            if nums[first] >= nums[last]:
                first += 1
            else:
                last -= 1
        return scores[0] >= scores[1]
