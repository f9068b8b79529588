"""Table
Fill a row for each item, from the last to the first: no recursion.
Time O(n c) for n items and capacity c. Space O(n c).
"""


class Solution:
    def knapsack(self, weights: list[int], values: list[int], capacity: int) -> int:
        n = len(weights)
        most = [[0] * (capacity + 1) for _ in range(n + 1)]
        for item in reversed(range(n)):
            for room in range(capacity + 1):
                best = most[item + 1][room]
                if weights[item] <= room:
                    rest = most[item + 1][room - weights[item]]
                    best = max(best, values[item] + rest)
                most[item][room] = best
        return most[0][capacity]
