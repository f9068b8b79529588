// It forgets that two negative products make a positive one.
class Solution {
 public:
  int maxProduct(vector<int>& nums) {
    int best = nums[0], ending = 1;
    for (int number : nums) {
      ending = max(number, ending * number);
      best = max(best, ending);
    }
    return best;
  }
};
