// Array memo
class Solution {
  private static final byte UNKNOWN = 0, LOSS = 1, WIN = 2;
  private byte[] memo;

  public boolean canWinNim(int stones) {
    memo = new byte[stones + 1];
    return wins(stones);
  }

  private boolean wins(int heap) {
    if (heap <= 3)
      return heap > 0;
    if (memo[heap] != UNKNOWN)
      return memo[heap] == WIN;
    boolean won = false;
    for (int take = 1; take <= 3 && !won; ++take) {
      won = !wins(heap - take);
    }
    memo[heap] = won ? WIN : LOSS;
    return won;
  }
}
