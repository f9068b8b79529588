// The fault of keeping memo_[a][b] in one flat array, at the given index.
function flatMemo(index, type = "int") {
  return [
    "memo key",
    `std::vector<std::vector<${type}>> memo_;`,
    `struct {
      using Cells = std::vector<${type}>;
      struct Row {
        Cells& cells;
        int a;
        ${type}& operator[](int b) { return cells[${index}]; }
      };
      void assign(int, const Cells& row) { cells.assign(1 << 20, row[0]); }
      Row operator[](int a) { return {cells, a}; }
      Cells cells;
    } memo_;`,
  ];
}

// Single faults for the right solutions in variants/: a kind, a text, and what
// takes its place. A fourth entry says why that one changes no answer.
export const unitFaults = {
  "house_robber/table.cpp": [
    ["bound", "house >= 0", "house > 0"],
    ["bound", "house = n - 1", "house = n - 2"],
    ["array size", "std::vector<int> most(n + 2);", "int most[101] = {};"],
    ["narrow type", "vector<int> most", "vector<unsigned char> most"],
    ["narrow type", "vector<int> most", "vector<short> most", "20,000 fits"],
    ["missing case", "return most[0];", "return std::max(most[0], nums[1]);"],
    [
      "direction",
      "house = n - 1; house >= 0; --house",
      "house = 0; house < n; ++house",
    ],
  ],
  "house_robber/memo.cpp": [
    ["bound", "house >= std::ssize", "house == std::ssize"],
    ["array size", "assign(nums.size(),", "assign(99,"],
    ["forgetful memo", "kUnknown = -1", "kUnknown = 0"],
    ["sentinel", "!= kUnknown", "!= 0"],
  ],
  "house_robber/table.py": [
    ["array size", "(n + 2)", "101"],
    ["missing case", "max(skip, take)", "take if nums[house] else skip"],
  ],
  "knapsack/table.cpp": [
    ["bound", "room <= capacity", "room < capacity"],
    ["bound", "weights[item] <= room", "weights[item] < room"],
    ["bound", "room = 0", "room = 1", "nothing fits in no room"],
    ["array size", "<long long>(capacity + 1)", "<long long>(1000)"],
    ["array size", "most(n + 1,", "most(100,"],
    ["narrow type", "vector<long long>", "vector<int>"],
    ["narrow type", "vector<long long>", "vector<unsigned>"],
    [
      "wrong cell",
      "most[item + 1][room - weights",
      "most[item][room - weights",
    ],
  ],
  "knapsack/memo.cpp": [
    flatMemo("b", "long long"),
    flatMemo("a * 1000 + b", "long long"),
    ["narrow type", "long long knapsack", "int knapsack"],
    [
      "narrow type",
      "return memo_[item][room];",
      "return int(memo_[item][room]);",
    ],
    ["forgetful memo", "memo_[item][room] = best", "best"],
    [
      "missing case",
      "long long best = most(weights, values, item + 1, room);",
      "if (weights[item] > room) return 0; long long best = most(weights, values, item + 1, room);",
    ],
  ],
  "knapsack/table.py": [
    [
      "wrong cell",
      "[[0] * (capacity + 1) for _ in range(n + 1)]",
      "[[0] * (capacity + 1)] * (n + 1)",
    ],
    [
      "missing case",
      "if weights[item] <= room:",
      "if weights[item] <= capacity:",
    ],
  ],
  "longest_common_subsequence/table.cpp": [
    ["bound", "j >= 0", "j > 0"],
    ["array size", "longest(m + 1,", "longest(1000,"],
    ["array size", "<int>(n + 1)", "<int>(1000)"],
    ["array size", "<int>(n + 1)", "<int>(m + 1)"],
    ["narrow type", "vector<int>", "vector<unsigned char>"],
    ["narrow type", "vector<int>", "vector<short>", "1,000 fits"],
    ["wrong cell", "1 + longest[i + 1][j + 1]", "1 + longest[i + 1][j]"],
    ["direction", "j = n - 1; j >= 0; --j", "j = 0; j < n; ++j"],
  ],
  "longest_common_subsequence/memo.cpp": [
    flatMemo("a << 8 | b"),
    flatMemo("a + b"),
    ["bound", "text1) || j", "text1) && j"],
    ["forgetful memo", "kUnknown = -1", "kUnknown = 0"],
    [
      "missing case",
      "longest(text1, text2, i, j + 1)",
      "longest(text1, text2, i + 1, j + 1)",
    ],
  ],
  "longest_common_subsequence/table.py": [
    [
      "wrong cell",
      "[[0] * (n + 1) for _ in range(m + 1)]",
      "[[0] * (n + 1)] * (m + 1)",
    ],
    ["bound", "reversed(range(m))", "range(m - 1, 0, -1)"],
  ],
  "longest_increasing_subsequence/table.cpp": [
    ["bound", "nums[before] < nums[last]", "nums[before] <= nums[last]"],
    ["bound", "before = 0", "before = 1"],
    ["bound", "before = 0", "before = std::max(0, last - 1000)"],
    ["bound", "before < last", "before <= last", "no number is below itself"],
    ["array size", "std::vector<int> longest(n);", "int longest[2499] = {};"],
    ["narrow type", "vector<int> longest", "vector<unsigned char> longest"],
    [
      "narrow type",
      "nums[before] < nums[last]",
      "unsigned(nums[before]) < unsigned(nums[last])",
    ],
    ["missing case", "std::ranges::max(longest)", "longest[n - 1]"],
    [
      "direction",
      "last = 0; last < n; ++last",
      "last = n - 1; last >= 0; --last",
    ],
  ],
  "longest_increasing_subsequence/memo.cpp": [
    ["bound", "last = 0", "last = 1"],
    ["forgetful memo", "memo_[last] = best", "best"],
    [
      "missing case",
      "std::max(best, 1 + longest(nums, before))",
      "1 + longest(nums, before)",
    ],
  ],
  "longest_increasing_subsequence/table.py": [
    ["sentinel", "best = 1", "best = 0"],
    ["sentinel", "if nums[before] <", "if -10000 < nums[before] <"],
  ],
  "word_break/table.cpp": [
    ["bound", "start = n - 1", "start = n - 2"],
    ["bound", "if (s.compare", "if (length < 20 && s.compare"],
    [
      "array size",
      "std::vector<bool> splits(n + 1);",
      "bool splits[300] = {};",
    ],
    ["narrow type", "const int n", "const unsigned char n"],
    ["missing case", "splits[n] = true;", ""],
    [
      "missing case",
      "if (s.compare",
      "if (start + length > n) break; if (s.compare",
    ],
    ["missing case", "break;", "", "it only stores true again"],
    [
      "direction",
      "start = n - 1; start >= 0; --start",
      "start = 0; start < n; ++start",
    ],
  ],
  "word_break/memo.cpp": [
    ["forgetful memo", "memo_[start] = false;", ""],
    [
      "forgetful memo",
      "memo_[start] = true;",
      "",
      "the first true ends the search",
    ],
    ["sentinel", "vector<int> memo_", "vector<bool> memo_"],
    [
      "memo key",
      "memo_[start] = false;",
      "for (int i = 0; i < std::ssize(s); ++i) if (s[i] == s[start]) memo_[i] = false;",
    ],
    [
      "missing case",
      "if (s.compare",
      "if (s.compare(start, length, word) == 0) return splits(s, wordDict, start + length); if (s.compare",
    ],
  ],
  "word_break/table.py": [
    [
      "missing case",
      "if s.startswith(word, start) and splits[start + len(word)]:\n                    splits[start] = True\n                    break",
      "if s.startswith(word, start):\n                    splits[start] = splits[start + len(word)]",
    ],
    ["bound", "for word in wordDict:", "for word in wordDict[:-1]:"],
  ],
  "minimum_path_sum/table.cpp": [
    ["bound", "column < n", "column < m"],
    ["bound", "row > 0", "row > 1"],
    [
      "array size",
      "std::vector cheapest(m, std::vector<int>(n));",
      "static int cheapest[200][199];",
    ],
    ["narrow type", "vector<int>(n)", "vector<short>(n)"],
    ["narrow type", "vector<int>(n)", "vector<unsigned short>(n)"],
    ["missing case", "cheapest[0][0] = grid[0][0];", ""],
    ["sentinel", "1'000'000", "10'000"],
    ["sentinel", "1'000'000", "200 * 200", "an edge costs at most 40,000"],
  ],
  "minimum_path_sum/memo.cpp": [
    flatMemo("a * 100 + b"),
    flatMemo("a * 199 + b"),
    ["bound", "row == 0 && column == 0", "row == 0 || column == 0"],
    ["forgetful memo", "kUnknown = -1", "kUnknown = 0"],
    ["array size", "assign(m, std::vector(n,", "assign(n, std::vector(m,"],
    ["sentinel", "1'000'000", "201"],
  ],
  "minimum_path_sum/table.py": [
    [
      "wrong cell",
      "cheapest[row][column - 1] if column > 0 else NO_WAY",
      "cheapest[row][column - 1]",
    ],
    [
      "missing case",
      "if row == 0 and column == 0:",
      "if grid[row][column] == 0 or row == column == 0:",
    ],
  ],
  "longest_palindromic_substring/table.cpp": [
    ["bound", "size <= n; ++size", "size < n; ++size"],
    ["bound", "start + size <= n", "start + size < n"],
    ["bound", "s.substr(first, length)", "s.substr(first, first + length)"],
    ["array size", "<int>(n + 1)", "<int>(1000)"],
    ["narrow type", "vector<int>", "vector<unsigned char>"],
    [
      "narrow type",
      "s[start] == s[end - 1]",
      "s[start] % 32 == s[end - 1] % 32",
    ],
    ["missing case", " && longest[start + 1][end - 1] == size - 2", ""],
    ["direction", "size = 2; size <= n; ++size", "size = n; size >= 2; --size"],
  ],
  "longest_palindromic_substring/memo.cpp": [
    flatMemo("a << 8 | b"),
    ["bound", "if (size <= 1)", "if (size <= 2)"],
    ["bound", "== size - 2", ">= size - 3"],
    ["bound", "== size - 2", ">= size - 2", "it is never more"],
    ["missing case", "if (size <= 1)", "if (size == 1)"],
    ["forgetful memo", "!= kUnknown", "> 1"],
  ],
  "longest_palindromic_substring/table.py": [
    ["bound", "range(2, n + 1)", "range(3, n + 1)"],
    [
      "missing case",
      "s[start] == s[end - 1]",
      "s[start].lower() == s[end - 1].lower()",
    ],
  ],
  "predict_the_winner/table.cpp": [
    ["bound", "[n - 1] >= 0", "[n - 1] > 0"],
    ["bound", "first >= 0", "first > 0"],
    [
      "array size",
      "std::vector lead(n, std::vector<int>(n));",
      "int lead[19][20] = {};",
    ],
    ["narrow type", "vector<int>(n)", "vector<short>(n)"],
    ["missing case", "lead[first][first] = nums[first];", ""],
    [
      "missing case",
      "std::max(take_first, take_last)",
      "nums[first] >= nums[last] ? take_first : take_last",
    ],
    [
      "direction",
      "first = n - 1; first >= 0; --first",
      "first = 0; first < n; ++first",
    ],
  ],
  "predict_the_winner/memo.cpp": [
    flatMemo("a * 10 + b"),
    flatMemo("b - a"),
    ["array size", "assign(n,", "assign(18,"],
    [
      "sentinel",
      "std::max(take_first, take_last)",
      "std::max({0, take_first, take_last})",
    ],
    [
      "sentinel",
      "kUnknown = INT_MIN",
      "kUnknown = -1",
      "a -1 is only worked out again",
    ],
    [
      "missing case",
      "const int n = nums.size();",
      "const int n = nums.size(); if (n % 2 == 1) return n == 1;",
    ],
  ],
  "predict_the_winner/table.py": [
    ["wrong cell", "nums[last] - lead", "nums[last] + lead"],
    ["bound", "range(first + 1, n)", "range(first + 2, n)"],
  ],
};
