// Memo
// Remember the answer for each start, even when it is false.
// Time O(n w) for n letters in s and w in all the words. Space O(n).
#include <string>
#include <vector>

class Solution {
 public:
  bool wordBreak(const std::string& s,
                 const std::vector<std::string>& wordDict) {
    memo_.assign(s.size(), kUnknown);
    return splits(s, wordDict, 0);
  }

 private:
  bool splits(const std::string& s, const std::vector<std::string>& wordDict,
              int start) {
    if (start == std::ssize(s)) return true;
    if (memo_[start] != kUnknown) return memo_[start];
    for (const std::string& word : wordDict) {
      const int length = word.size();
      if (s.compare(start, length, word) == 0 &&
          splits(s, wordDict, start + length)) {
        memo_[start] = true;
        return true;
      }
    }
    memo_[start] = false;
    return false;
  }

  static constexpr int kUnknown = -1;  // Neither true (1) nor false (0).
  std::vector<int> memo_;
};
