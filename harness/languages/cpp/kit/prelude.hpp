// What follows library.hpp, before the solution.
#pragma once

#if defined(MEMOLAB_WHOLE_LIBRARY) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

#include "harness/languages/cpp/kit/values.hpp"

#ifdef MEMOLAB_FOR_LEETCODE
using namespace std;
#endif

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
