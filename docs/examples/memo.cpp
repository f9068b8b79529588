class Solution {
  unordered_map<long long, int> memo;

 public:
  int uniquePaths(int m, int n) {
    if (m == 1 || n == 1) return 1;
    const long long key = m * 100000LL + n;
    if (auto known = memo.find(key); known != memo.end()) return known->second;
    const int ways =
        (uniquePaths(m - 1, n) + uniquePaths(m, n - 1)) % 1000000007;
    return memo[key] = ways;
  }
};
