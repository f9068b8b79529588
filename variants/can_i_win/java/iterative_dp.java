// Iterative DP
class Solution {
  public boolean canIWin(int n, int total) {
    if (total > n * (n + 1) / 2)
      return false;
    boolean[] wins = new boolean[1 << n];
    for (int used = wins.length - 1; used >= 0; --used) {
      if (sumOf(used) >= total)
        continue;
      for (int i = 0; i < n && !wins[used]; ++i) {
        int next = used | 1 << i;
        wins[used] = next != used && !wins[next];
      }
    }
    return total == 0 || wins[0];
  }

  private static int sumOf(int set) {
    int sum = 0;
    for (; set != 0; set &= set - 1) {
      sum += Integer.numberOfTrailingZeros(set) + 1;
    }
    return sum;
  }
}
