// This keeps one row of the table, and loses a cell that it still needs. Mend
// it without a second row.
class Solution {
 public:
  int minDistance(string word1, string word2) {
    const int rows = word1.size(), columns = word2.size();
    vector<int> row(columns + 1);
    iota(row.begin(), row.end(), 0);
    for (int i = 1; i <= rows; ++i) {
      row[0] = i;
      for (int j = 1; j <= columns; ++j) {
        row[j] = min({row[j] + 1, row[j - 1] + 1,
                      row[j - 1] + (word1[i - 1] != word2[j - 1])});
      }
    }
    return row[columns];
  }
};
