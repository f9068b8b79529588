// Every cell that the loops fill follows the rule. What about the other cells?
class Solution {
 public:
  int minDistance(string word1, string word2) {
    const int rows = word1.size(), columns = word2.size();
    vector<vector<int>> table(rows + 1, vector<int>(columns + 1));
    for (int i = 1; i <= rows; ++i) {
      for (int j = 1; j <= columns; ++j) {
        table[i][j] =
            min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                 table[i - 1][j - 1] + (word1[i - 1] != word2[j - 1])});
      }
    }
    return table[rows][columns];
  }
};
