// Table
// Fill the table from the shortest parts to the longest: no recursion.
// Time O(n^2) for length n. Space O(n^2).
#include <algorithm>
#include <string>
#include <vector>

class Solution {
 public:
  std::string longestPalindrome(const std::string& s) {
    const int n = s.size();
    std::vector longest(n, std::vector<int>(n + 1));
    for (int start = 0; start < n; ++start) longest[start][start + 1] = 1;
    for (int size = 2; size <= n; ++size) {
      for (int start = 0; start + size <= n; ++start) {
        const int end = start + size;
        int best = 0;
        if (s[start] == s[end - 1] && longest[start + 1][end - 1] == size - 2) {
          best = size;
        } else {
          best = std::max(longest[start + 1][end], longest[start][end - 1]);
        }
        longest[start][end] = best;
      }
    }

    const int length = longest[0][n];
    int first = 0;  // Find where a palindrome of that length starts.
    while (longest[first][first + length] < length) ++first;
    return s.substr(first, length);
  }
};
