// Counts and records a solution's calls: see harness/solutions/calls.hpp.
// It follows the prelude, and cpp/probes.cpp inserts its uses.
#pragma once

#include <unistd.h>

#include "harness/solutions/cpp/kit/driver.h"
#include "harness/solutions/cpp/kit/library.hpp"

namespace memolab_probe {

inline long long most_calls = LLONG_MAX, recorded_line = 0, most_recorded = 0;
inline long long allocations = 0, allocated_bytes = 0;

inline void put(const std::string& text) {
  memolab_put_text(text.data(), text.size());
}

// Empty for what is too large to record, or is no plain value.
template <class T>
std::string shown(const T& value) {
  constexpr std::size_t kMostItems = 64;
  if constexpr (std::is_same_v<T, bool> ||
                std::is_same_v<T, std::vector<bool>::reference>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<T> &&
                       sizeof(T) <= sizeof(long long)) {
    return std::to_string(value);
  } else if constexpr (std::is_same_v<T, std::string> ||
                       std::is_same_v<T, std::string_view>) {
    return '"' + std::string(value) + '"';
  } else if constexpr (requires { value.to_ullong(); }) {
    return value.to_string();
  } else if constexpr (
      requires { value.begin() + value.size(); } ||
      requires { value.key_comp()(*value.begin(), *value.begin()); }) {
    if (value.size() > kMostItems) return "";
    std::string text;
    for (const auto& item : value) {
      const std::string one = shown(item);
      if (one.empty()) return "";
      text += (text.empty() ? "" : ",") + (one == "true"    ? "1"
                                           : one == "false" ? "0"
                                                            : one);
    }
    return "[" + text + "]";
  } else {
    return "";
  }
}

struct Function {
  int line;
  const char* head;  // The name, and then the parameters.
  bool returns_bool;
  long long calls = 0, solved = 0, depth = 0, open = 0;
};

extern Function functions[];  // NOLINT(*-c-arrays): a null head ends it.

class Call {
 public:
  template <class... Argument>
  explicit Call(int index, const Argument&... arguments)
      : function_(functions[index]), number_(++function_.calls) {
    function_.depth = std::max(function_.depth, ++function_.open);
    if (is_recorded()) record(arguments...);
    if (number_ > most_calls) give_up();
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  ~Call() {
    --function_.open;
    function_.solved += function_.calls > number_;
    if (!is_recorded()) return;
    if (!result_.empty()) {
      memolab_put_word("result ");
      put(result_);
      memolab_put_word("\n");
    }
    memolab_put_word("return ");
    memolab_put_number(function_.calls);
    memolab_put_word("\n");
  }

  template <class T>
  T&& returns(T&& value) {
    if (!is_recorded()) return std::forward<T>(value);
    result_ = shown(value);
    if (function_.returns_bool && result_ != "false")
      result_ = result_ == "0" ? "false" : "true";
    return std::forward<T>(value);
  }

 private:
  bool is_recorded() const {
    return function_.line == recorded_line && number_ <= most_recorded;
  }

  template <class... Argument>
  [[gnu::noinline]] static void record(const Argument&... arguments) {
    memolab_put_word("call ");
    memolab_put_length(sizeof...(arguments));
    (put(shown(arguments)), ...);
    memolab_put_word("\n");
  }

  static void give_up() {
    memolab_report_probes();
    memolab_put_word("cut");
    memolab_end_line();
    _exit(0);
  }

  Function& function_;
  long long number_;
  std::string result_;
};

}  // namespace memolab_probe

// NOLINTBEGIN(misc-definitions-in-headers): one file includes this.
void memolab_start_probes(long long most_recorded, long long line,
                          long long most_calls) {
  namespace probe = memolab_probe;
  probe::most_calls = most_calls;
  probe::recorded_line = line;
  probe::most_recorded = most_recorded;
  probe::allocations = probe::allocated_bytes = 0;
  for (probe::Function* one = probe::functions; one->head != nullptr; ++one)
    *one = {one->line, one->head, one->returns_bool};
}

void memolab_report_probes() {
  namespace probe = memolab_probe;
  memolab_put_word("allocated ");
  memolab_put_number(probe::allocated_bytes);
  memolab_put_number(probe::allocations);
  for (const probe::Function* one = probe::functions; one->head != nullptr;
       ++one) {
    memolab_put_word("\nfunction ");
    memolab_put_number(one->line);
    probe::put(one->head);
    for (const long long count : {one->calls, one->solved, one->depth})
      memolab_put_number(count);
  }
  memolab_end_line();
}

#ifndef MEMOLAB_COUNTS_ONLY
void* operator new(std::size_t size) {
  ++memolab_probe::allocations;
  memolab_probe::allocated_bytes += static_cast<long long>(size);
  void* memory = std::malloc(std::max<std::size_t>(size, 1));
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
#endif
// NOLINTEND(misc-definitions-in-headers)
