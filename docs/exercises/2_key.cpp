// This is quick, but wrong. What must a key say about a position?
class Solution {
 public:
  bool canIWin(int n, int total) {
    return total == 0 || (total <= n * (n + 1) / 2 && wins(n, 0, total));
  }

 private:
  bool wins(int n, int used, int remaining) {
    if (remaining <= 0) return false;
    const int key = remaining;
    if (memo.count(key)) return memo[key];
    for (int pick = n; pick >= 1; --pick) {
      if (used >> pick & 1) continue;
      if (!wins(n, used | 1 << pick, remaining - pick)) return memo[key] = true;
    }
    return memo[key] = false;
  }

  unordered_map<int, bool> memo;
};
