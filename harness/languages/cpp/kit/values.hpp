// Taking a solution's arguments and putting its answer, whatever their types.
#pragma once

#include "harness/languages/cpp/kit/driver.h"
#include "harness/languages/cpp/kit/library.hpp"

template <class T>
concept MemolabTree = requires(T node) {
  node->left;
};
template <class T>
concept MemolabLinked = !MemolabTree<T> && requires(T node) {
  node->next;
};

template <class T>
void memolab_take(T& value) {
  if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, char>) {
    char* text = memolab_take_text();
    value = T{*text};
    if constexpr (std::is_same_v<T, std::string>) value = text;
    std::free(text);
  } else if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(memolab_take_number());
  } else if constexpr (std::is_floating_point_v<T>) {
    value = static_cast<T>(memolab_take_real());
  } else if constexpr (MemolabTree<T> || MemolabLinked<T>) {
    std::vector<T*> places{&value};
    for (long long i = 0, count = memolab_take_number(); i < count; ++i) {
      if (memolab_take_null() != 0) continue;
      T node = *places[i] =
          new std::remove_pointer_t<T>{static_cast<int>(memolab_take_number())};
      if constexpr (MemolabTree<T>) {
        places.insert(places.end(),
                      {&(node->left = nullptr), &(node->right = nullptr)});
      } else {
        places.push_back(&(node->next = nullptr));
      }
    }
  } else {
    static_assert(
        requires { value.resize(1); },
        "memolab can pass only numbers, strings, vectors, ListNode* and "
        "TreeNode*");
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
  if constexpr (std::is_same_v<T, bool>) {
    memolab_put_word(value ? "~true " : "~false ");
  } else if constexpr (std::is_same_v<T, char>) {
    memolab_put_text(&value, 1);
  } else if constexpr (std::is_integral_v<T>) {
    memolab_put_number(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    memolab_put_real(static_cast<double>(value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    memolab_put_text(value.data(), value.size());
  } else if constexpr (MemolabTree<T> || MemolabLinked<T>) {
    std::vector<T> nodes{value};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const T node = nodes[i];
      if constexpr (MemolabTree<T>) {
        if (node != nullptr)
          nodes.insert(nodes.end(), {node->left, node->right});
      } else if (node != nullptr) {
        nodes.push_back(node->next);
      }
    }
    while (!nodes.empty() && nodes.back() == nullptr) nodes.pop_back();
    memolab_put_length(nodes.size());
    for (const T node : nodes)
      node != nullptr ? memolab_put_number(node->val)
                      : memolab_put_word("~null ");
  } else if constexpr (requires { value.second; }) {
    memolab_put_length(2);
    memolab_put(value.first);
    memolab_put(value.second);
  } else {
    memolab_put_length(value.size());
    for (const typename T::value_type& item : value) memolab_put(item);
  }
}

// In the codes of harness/languages/runtime.hpp.
template <class T>
void memolab_put_type(char depth = '0') {
  if constexpr (requires(T list) { list.resize(1); } &&
                !std::is_same_v<T, std::string>) {
    memolab_put_type<typename T::value_type>(depth + 1);
  } else {
    const char letter = std::is_same_v<T, bool>          ? 'b'
                        : std::is_same_v<T, char>        ? 'c'
                        : std::is_same_v<T, int>         ? 'n'
                        : std::is_integral_v<T>          ? 'w'
                        : std::is_floating_point_v<T>    ? 'r'
                        : std::is_same_v<T, std::string> ? 't'
                        : MemolabTree<T>                 ? 'y'
                        : MemolabLinked<T>               ? 'l'
                        : std::is_void_v<T>              ? 'v'
                                                         : '?';
    memolab_put_word(std::array{letter, depth, ' ', '\0'}.data());
  }
}

// On the heap, since its arrays may be larger than the stack.
template <class Owner>
struct MemolabFresh {
  Owner* object = new Owner();
  ~MemolabFresh() { delete object; }
};

template <class Result, class... Parameter>
struct MemolabTypes {
  static void put() {
    (memolab_put_type<std::remove_cvref_t<Parameter>>(), ...);
    memolab_put_type<std::remove_cvref_t<Result>>();
  }

  // A method that returns nothing answers with the first argument that it can
  // change.
  template <class Method>
  static void ask(const Method& method) {
    [&](std::remove_cvref_t<Parameter>... argument) {
      (memolab_take(argument), ...);
      memolab_start();
      if constexpr (std::is_void_v<Result>) {
        method(argument...);
        memolab_stop();
        if (!(((std::is_reference_v<Parameter> ||
                std::is_pointer_v<Parameter>)&&(memolab_put(argument), true)) ||
              ...))
          memolab_put_word("~null ");
      } else {
        const auto answer = method(argument...);
        memolab_stop();
        memolab_put(answer);
      }
      std::cout.flush();
    }(std::remove_cvref_t<Parameter>{}...);
  }
};
