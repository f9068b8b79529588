// What LeetCode supplies without being asked. These headers serve nearly every
// solution and compile in half the time of the whole library, which is tried
// if they don't suffice.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#if defined(MEMOLAB_WHOLE_LIBRARY) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

using namespace std;

#ifdef MEMOLAB_NEEDS_ListNode
struct ListNode {
  int val;
  ListNode* next;
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
};
#endif

#ifdef MEMOLAB_NEEDS_TreeNode
struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
};
#endif
