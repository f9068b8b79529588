// Iterative DP
class Solution {
  public int minDistance(String a, String b) {
    int m = a.length(), n = b.length();
    int[][] table = new int[m + 1][n + 1];
    for (int i = 0; i <= m; ++i) table[i][0] = i;
    for (int j = 0; j <= n; ++j) table[0][j] = j;
    for (int i = 1; i <= m; ++i) {
      for (int j = 1; j <= n; ++j) {
        int deleting = table[i - 1][j] + 1;
        int inserting = table[i][j - 1] + 1;
        int pairing = table[i - 1][j - 1];
        if (a.charAt(i - 1) != b.charAt(j - 1))
          ++pairing;
        int best = Math.min(deleting, inserting);
        table[i][j] = Math.min(best, pairing);
      }
    }
    return table[m][n];
  }
}
