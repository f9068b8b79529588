// Naive recursion
class Solution {
  public int minDistance(String a, String b) {
    return distance(a, b, a.length(), b.length());
  }

  private int distance(String a, String b, int i, int j) {
    if (i == 0 || j == 0)
      return i + j;
    int deleting = distance(a, b, i - 1, j) + 1;
    int inserting = distance(a, b, i, j - 1) + 1;
    int pairing = distance(a, b, i - 1, j - 1);
    if (a.charAt(i - 1) != b.charAt(j - 1))
      ++pairing;
    int best = Math.min(Math.min(deleting, inserting), pairing);
    return best;
  }
}
