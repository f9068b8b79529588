// What follows library.hpp, before the solution.
#pragma once

#if defined(MEMOLAB_WHOLE_LIBRARY) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

#include "harness/solutions/cpp/kit/driver.h"

template <class T>
void memolab_take(T& value) {
  if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(memolab_take_number());
  } else if constexpr (std::is_same_v<T, std::string>) {
    char* text = memolab_take_text();
    value = text;
    std::free(text);
  } else {
    value.resize(memolab_take_number());
    for (std::size_t i = 0; i < value.size(); ++i) {
      typename T::value_type item{};
      memolab_take(item);
      value[i] = std::move(item);
    }
  }
}

template <class T>
void memolab_put(const T& value) {
  if constexpr (std::is_integral_v<T>) {
    memolab_put_number(value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    memolab_put_text(value.data(), value.size());
  } else {
    memolab_put_length(value.size());
    for (const typename T::value_type& item : value) memolab_put(item);
  }
}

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
