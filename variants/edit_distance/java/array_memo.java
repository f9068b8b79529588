// Array memo
import java.util.Arrays;

class Solution {
  private static final int UNKNOWN = -1;
  private int[][] memo;

  public int minDistance(String a, String b) {
    memo = new int[a.length() + 1][b.length() + 1];
    for (int[] row : memo) Arrays.fill(row, UNKNOWN);
    return distance(a, b, a.length(), b.length());
  }

  private int distance(String a, String b, int i, int j) {
    if (i == 0 || j == 0)
      return i + j;
    if (memo[i][j] != UNKNOWN)
      return memo[i][j];
    int deleting = distance(a, b, i - 1, j) + 1;
    int inserting = distance(a, b, i, j - 1) + 1;
    int pairing = distance(a, b, i - 1, j - 1);
    if (a.charAt(i - 1) != b.charAt(j - 1))
      ++pairing;
    int best = Math.min(Math.min(deleting, inserting), pairing);
    return memo[i][j] = best;
  }
}
