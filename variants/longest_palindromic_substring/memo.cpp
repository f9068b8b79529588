// Memo
// Remember the answer for each pair of start and end.
// Time O(n^2) for length n. Space O(n^2), and n frames of stack.
#include <algorithm>
#include <string>
#include <vector>

class Solution {
 public:
  std::string longestPalindrome(const std::string& s) {
    const int n = s.size();
    memo_.assign(n, std::vector(n + 1, kUnknown));
    const int length = longest(s, 0, n);
    int first = 0;  // Find where a palindrome of that length starts.
    while (longest(s, first, first + length) < length) ++first;
    return s.substr(first, length);
  }

 private:
  int longest(const std::string& s, int start, int end) {
    const int size = end - start;
    if (size <= 1) return size;
    if (memo_[start][end] != kUnknown) return memo_[start][end];
    int best = 0;
    if (s[start] == s[end - 1] && longest(s, start + 1, end - 1) == size - 2) {
      best = size;
    } else {
      best = std::max(longest(s, start + 1, end), longest(s, start, end - 1));
    }
    return memo_[start][end] = best;
  }

  static constexpr int kUnknown = -1;
  std::vector<std::vector<int>> memo_;
};
