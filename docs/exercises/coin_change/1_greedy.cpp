// This pays as a cashier does. Find coins for which that is not best, before
// you ask the judge. Then make it right for all coins.
class Solution {
 public:
  int coinChange(vector<int>& coins, int amount) {
    sort(coins.begin(), coins.end(), greater<int>());
    int count = 0;
    for (const int coin : coins) {
      count += amount / coin;
      amount %= coin;
    }
    return amount == 0 ? count : -1;
  }
};
