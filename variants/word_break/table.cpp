// Table
// Fill the table from the end of s to its start: no recursion, so no stack.
// Time O(n w) for n letters in s and w in all the words. Space O(n).
#include <string>
#include <vector>

class Solution {
 public:
  bool wordBreak(const std::string& s,
                 const std::vector<std::string>& wordDict) {
    const int n = s.size();
    std::vector<bool> splits(n + 1);
    splits[n] = true;
    for (int start = n - 1; start >= 0; --start) {
      for (const std::string& word : wordDict) {
        const int length = word.size();
        if (s.compare(start, length, word) == 0 && splits[start + length]) {
          splits[start] = true;
          break;
        }
      }
    }
    return splits[0];
  }
};
