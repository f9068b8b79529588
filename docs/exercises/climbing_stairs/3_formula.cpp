// This formula is exact on paper. Why does it fail, and only for a large n?
class Solution {
 public:
  int climbStairs(int n) {
    const float root = sqrt(5.0F);
    return static_cast<int>(round(pow((1 + root) / 2, n + 1) / root));
  }
};
