// The memo doesn't save the stack. Print the first twenty answers, find the
// pattern, and write a version that the judge can prove on every heap.
class Solution {
 public:
  bool canWinNim(int stones) {
    if (stones <= 3) return true;
    if (!memo.count(stones)) {
      const bool won = !canWinNim(stones - 1) || !canWinNim(stones - 2) ||
                       !canWinNim(stones - 3);
      memo[stones] = won;
    }
    return memo[stones];
  }

 private:
  map<int, bool> memo;
};
