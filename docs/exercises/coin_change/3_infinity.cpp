// INT_MAX stands for "no way" here. Find the step that it can't take.
class Solution {
 public:
  int coinChange(vector<int>& coins, int amount) {
    vector<int> fewest(amount + 1, INT_MAX);
    fewest[0] = 0;
    for (int rest = 1; rest <= amount; ++rest) {
      for (const int coin : coins) {
        if (coin > rest) continue;
        fewest[rest] = min(fewest[rest], fewest[rest - coin] + 1);
      }
    }
    return fewest[amount] == INT_MAX ? -1 : fewest[amount];
  }
};
