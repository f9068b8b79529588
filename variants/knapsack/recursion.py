"""Naive recursion
Leave the first item, or take it if it fits. Keep the better choice.
Time O(2^n) for n items. Space O(n) of stack.
"""


class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        def most(item: int, room: int) -> int:
            if item == len(weights):
                return 0
            best = most(item + 1, room)
            if weights[item] <= room:
                rest = most(item + 1, room - weights[item])
                best = max(best, values[item] + rest)
            return best

        return most(0, capacity)
