// Naive recursion
// If the first letters are the same, keep them. If not, try dropping each one.
// Time O(2^(m + n)) for lengths m and n. Space O(m + n) of stack.
#include <algorithm>
#include <string>

class Solution {
 public:
  int longestCommonSubsequence(const std::string& text1,
                               const std::string& text2) {
    return longest(text1, text2, 0, 0);
  }

 private:
  int longest(const std::string& text1, const std::string& text2, int i,
              int j) {
    if (i == std::ssize(text1) || j == std::ssize(text2)) return 0;
    int best = 0;
    if (text1[i] == text2[j]) {
      best = 1 + longest(text1, text2, i + 1, j + 1);
    } else {
      best = std::max(longest(text1, text2, i + 1, j),
                      longest(text1, text2, i, j + 1));
    }
    return best;
  }
};
