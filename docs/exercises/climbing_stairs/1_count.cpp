// This walks every way to the top. Count the ways without walking them.
class Solution {
 public:
  int climbStairs(int n) {
    int ways = 0;
    vector<int> waiting{0};
    while (!waiting.empty()) {
      const int stair = waiting.back();
      waiting.pop_back();
      if (stair == n) ++ways;
      if (stair < n) waiting.insert(waiting.end(), {stair + 1, stair + 2});
    }
    return ways;
  }
};
