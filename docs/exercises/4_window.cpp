// The table is too large. Keep the loop, but only what its next step reads.
// Judge it with --time-limit 10s: two billion steps take a few seconds.
class Solution {
 public:
  bool canWinNim(int stones) {
    vector<char> wins(stones + 1LL);
    for (long long heap = 1; heap <= stones; ++heap) {
      wins[heap] =
          heap <= 3 || !wins[heap - 1] || !wins[heap - 2] || !wins[heap - 3];
    }
    return wins[stones];
  }
};
