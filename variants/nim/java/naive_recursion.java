// Naive recursion
class Solution {
  public boolean canWinNim(int stones) {
    if (stones <= 3)
      return stones > 0;
    for (int take = 1; take <= 3; ++take) {
      if (!canWinNim(stones - take))
        return true;
    }
    return false;
  }
}
