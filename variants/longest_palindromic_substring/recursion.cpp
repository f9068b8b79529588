// Naive recursion
// If the whole part is not a palindrome, try dropping each of its two ends.
// Time exponential in the length n. Space O(n) of stack.
#include <algorithm>
#include <string>

class Solution {
 public:
  std::string longestPalindrome(const std::string& s) {
    const int n = s.size();
    const int length = longest(s, 0, n);
    int first = 0;  // Find where a palindrome of that length starts.
    while (longest(s, first, first + length) < length) ++first;
    return s.substr(first, length);
  }

 private:
  int longest(const std::string& s, int start, int end) {
    const int size = end - start;
    if (size <= 1) return size;
    int best = 0;
    if (s[start] == s[end - 1] && longest(s, start + 1, end - 1) == size - 2) {
      best = size;
    } else {
      best = std::max(longest(s, start + 1, end), longest(s, start, end - 1));
    }
    return best;
  }
};
