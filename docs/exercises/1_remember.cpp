// This is right, but too slow. Make it solve each position only once.
class Solution {
 public:
  bool canIWin(int n, int total) {
    if (total == 0) return true;
    return total <= n * (n + 1) / 2 && wins(n, 0, total);
  }

 private:
  bool wins(int n, int used, int remaining) {
    if (remaining <= 0) return false;
    for (int pick = 1; pick <= n; ++pick) {
      const int next = used | 1 << pick;
      if (next != used && !wins(n, next, remaining - pick)) return true;
    }
    return false;
  }
};
