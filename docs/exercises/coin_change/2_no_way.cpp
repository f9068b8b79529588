// This has a memo, and is still too slow. Which amounts does it forget?
class Solution {
 public:
  int coinChange(vector<int>& coins, int amount) {
    memo_.assign(amount + 1, -1);
    return fewest(coins, amount);
  }

 private:
  int fewest(const vector<int>& coins, int rest) {
    if (rest == 0) return 0;
    if (memo_[rest] != -1) return memo_[rest];
    int best = -1;
    for (const int coin : coins) {
      const int after = coin <= rest ? fewest(coins, rest - coin) : -1;
      if (after != -1 && (best == -1 || after + 1 < best)) best = after + 1;
    }
    return memo_[rest] = best;
  }

  vector<int> memo_;
};
