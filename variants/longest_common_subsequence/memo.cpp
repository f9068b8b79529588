// Memo
// Remember the answer for each pair of positions.
// Time O(m n) for lengths m and n. Space O(m n), and m + n frames of stack.
#include <algorithm>
#include <string>
#include <vector>

class Solution {
 public:
  int longestCommonSubsequence(const std::string& text1,
                               const std::string& text2) {
    memo_.assign(text1.size(), std::vector(text2.size(), kUnknown));
    return longest(text1, text2, 0, 0);
  }

 private:
  int longest(const std::string& text1, const std::string& text2, int i,
              int j) {
    if (i == std::ssize(text1) || j == std::ssize(text2)) return 0;
    if (memo_[i][j] != kUnknown) return memo_[i][j];
    int best = 0;
    if (text1[i] == text2[j]) {
      best = 1 + longest(text1, text2, i + 1, j + 1);
    } else {
      best = std::max(longest(text1, text2, i + 1, j),
                      longest(text1, text2, i, j + 1));
    }
    return memo_[i][j] = best;
  }

  static constexpr int kUnknown = -1;  // Not 0, which can be an answer.
  std::vector<std::vector<int>> memo_;
};
