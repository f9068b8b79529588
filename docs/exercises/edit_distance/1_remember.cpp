// This is right, but too slow. Make it solve each pair of lengths only once.
class Solution {
 public:
  int minDistance(string word1, string word2) {
    return distance(word1, word2, word1.size(), word2.size());
  }

 private:
  int distance(const string& a, const string& b, int i, int j) {
    if (i == 0 || j == 0) return i + j;
    if (a[i - 1] == b[j - 1]) return distance(a, b, i - 1, j - 1);
    return 1 + min({distance(a, b, i - 1, j), distance(a, b, i, j - 1),
                    distance(a, b, i - 1, j - 1)});
  }
};
