"""Greedy (wrong)
Take the items with the most value for their weight first. That can waste room.
Time O(n log n) for n items. Space O(n).
"""


class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        items = sorted(range(len(weights)), key=lambda i: weights[i] / values[i])
        room, total = capacity, 0
        for item in items:
            if weights[item] <= room:
                room -= weights[item]
                total += values[item]
        return total
