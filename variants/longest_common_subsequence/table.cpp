// Table
// Fill the table from the ends of the texts to their starts: no recursion.
// Time O(m n) for lengths m and n. Space O(m n).
#include <algorithm>
#include <string>
#include <vector>

class Solution {
 public:
  int longestCommonSubsequence(const std::string& text1,
                               const std::string& text2) {
    const int m = text1.size(), n = text2.size();
    std::vector longest(m + 1, std::vector<int>(n + 1));
    for (int i = m - 1; i >= 0; --i) {
      for (int j = n - 1; j >= 0; --j) {
        int best = 0;
        if (text1[i] == text2[j]) {
          best = 1 + longest[i + 1][j + 1];
        } else {
          best = std::max(longest[i + 1][j], longest[i][j + 1]);
        }
        longest[i][j] = best;
      }
    }
    return longest[0][0];
  }
};
