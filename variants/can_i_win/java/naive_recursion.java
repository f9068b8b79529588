// Naive recursion
class Solution {
  public boolean canIWin(int n, int total) {
    if (total > n * (n + 1) / 2)
      return false;
    return total == 0 || wins(new boolean[n + 1], total);
  }

  private boolean wins(boolean[] used, int remaining) {
    if (remaining <= 0)
      return false;
    boolean won = false;
    for (int pick = 1; pick < used.length && !won; ++pick) {
      if (used[pick])
        continue;
      used[pick] = true;
      won = !wins(used, remaining - pick);
      used[pick] = false;
    }
    return won;
  }
}
