// What LeetCode supplies to a solution in C without being asked.
#pragma once

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/languages/cpp/kit/driver.h"

#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#ifdef MEMOLAB_NEEDS_ListNode
struct ListNode {
  int val;
  struct ListNode* next;
};
#endif

#ifdef MEMOLAB_NEEDS_TreeNode
struct TreeNode {
  int val;
  struct TreeNode* left;
  struct TreeNode* right;
};
#endif
