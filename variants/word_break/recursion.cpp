// Naive recursion
// Try each word as the first piece, and ask whether the rest can be cut too.
// Time O(2^n w) for n letters in s and w in all the words. Space O(n) of stack.
#include <string>
#include <vector>

class Solution {
 public:
  bool wordBreak(const std::string& s,
                 const std::vector<std::string>& wordDict) {
    return splits(s, wordDict, 0);
  }

 private:
  bool splits(const std::string& s, const std::vector<std::string>& wordDict,
              int start) {
    if (start == std::ssize(s)) return true;
    for (const std::string& word : wordDict) {
      const int length = word.size();
      if (s.compare(start, length, word) == 0 &&
          splits(s, wordDict, start + length)) {
        return true;
      }
    }
    return false;
  }
};
