// This is right on any one input. Why does the judge reject it?
class Solution {
 public:
  bool canIWin(int n, int total, int used = 0) {
    static vector<optional<bool>> memo(1 << 20);
    if (total <= 0) return used == 0;
    if (used == 0 && total > n * (n + 1) / 2) return false;
    if (!memo[used]) {
      bool won = false;
      for (int i = 0; i < n && !won; ++i) {
        won = !(used >> i & 1) && !canIWin(n, total - i - 1, used | 1 << i);
      }
      memo[used] = won;
    }
    return *memo[used];
  }
};
