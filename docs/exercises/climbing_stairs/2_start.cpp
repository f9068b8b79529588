// The rule is right, and the answers are not. Where does the table go wrong?
class Solution {
 public:
  int climbStairs(int n) {
    vector<int> ways(n + 1);
    ways[1] = 1;
    for (int i = 2; i <= n; ++i) ways[i] = ways[i - 1] + ways[i - 2];
    return ways[n];
  }
};
