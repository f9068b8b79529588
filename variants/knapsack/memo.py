"""Memo
Many choices leave the same room, so remember each pair of item and room.
Time O(n c) for n items and capacity c. Space O(n c), and n frames of stack.
"""

from functools import cache


class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        @cache
        def most(item: int, room: int) -> int:
            if item == len(weights):
                return 0
            best = most(item + 1, room)
            if weights[item] <= room:
                rest = most(item + 1, room - weights[item])
                best = max(best, values[item] + rest)
            return best

        return most(0, capacity)
