// Counts and records a solution's calls: see harness/solutions/calls.hpp.
// It follows the prelude, and cpp/probes.cpp inserts its uses.
#pragma once

#include "harness/languages/cpp/kit/values.hpp"
#ifndef MEMOLAB_COUNTS_ONLY
#include "harness/languages/cpp/kit/heap.hpp"
#endif

namespace memolab_probe {

inline long long recorded_line = 0, most_recorded = 0, key_bits = 0;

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
  } else if constexpr (std::is_same_v<T, char>) {
    return {'\'', value, '\''};
  } else if constexpr (std::is_arithmetic_v<T> &&
                       sizeof(T) <= sizeof(long long)) {
    return std::to_string(value);
  } else if constexpr (std::is_same_v<T, std::string> ||
                       std::is_same_v<T, std::string_view>) {
    return '"' + std::string(value) + '"';
  } else if constexpr (MemolabTree<T> || MemolabLinked<T>) {
    static std::map<const void*, std::size_t> numbers;
    return value == nullptr
               ? "null"
               : "node " +
                     std::to_string(numbers.emplace(value, numbers.size() + 1)
                                        .first->second);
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
  } else if constexpr (requires { value.second; }) {
    const std::string first = shown(value.first), second = shown(value.second);
    return first.empty() || second.empty() ? ""
                                           : "[" + first + "," + second + "]";
  } else {
    return "";
  }
}

// A type that is left out here can't be shown either, so it is in no key.
template <class T>
void add_to_key(std::string& key, const T& value) {
  if constexpr (std::is_scalar_v<T>) {
    key.append(reinterpret_cast<const char*>(&value),
               sizeof(T));  // NOLINT(bugprone-sizeof-expression)
  } else if constexpr (requires { value.to_ullong(); }) {
    key += value.to_string();
  } else if constexpr (requires { value.second; }) {
    add_to_key(key, value.first);
    add_to_key(key, value.second);
  } else if constexpr (
      requires { value.begin() + value.size(); } ||
      requires { value.key_comp(); }) {
    add_to_key(key, value.size());
    for (const typename T::value_type& item : value) add_to_key(key, item);
  }
}

struct Function {
  int line;
  const char* head;  // The name, and then the parameters.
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
    if (key_bits != 0 && function_.line == recorded_line) look_up(arguments...);
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  ~Call() {
    --function_.open;
    function_.solved += function_.calls > number_;
    if (!is_recorded()) return;
    memolab_put_word("return ");
    memolab_put_number(function_.calls);
    memolab_put_word("\n");
  }

  template <class Body>
  std::invoke_result_t<Body> answer(const Body& body) {
    using Result = std::invoke_result_t<Body>;
    if constexpr (!std::is_object_v<Result> ||
                  !std::is_copy_constructible_v<Result>) {
      return body();
    } else {
      if (known_ != nullptr && *known_ != nullptr) {
        --function_.calls;  // As under Python's cache, a hit is no call.
        return *static_cast<Result*>(*known_);
      }
      Result result = body();
      if (known_ != nullptr) *known_ = new std::remove_cv_t<Result>(result);
      if (is_recorded()) note(result);
      return result;
    }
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

  template <class... Argument>
  [[gnu::noinline]] void look_up(const Argument&... arguments) {
    std::string key;
    [[maybe_unused]] int place = 0;
    (((key_bits >> place++ & 1) != 0 ? add_to_key(key, arguments) : void()),
     ...);
    known_ = memolab_memo_at(key.data(), key.size());
  }

  template <class Result>
  [[gnu::noinline]] static void note(const Result& result) {
    const std::string text = shown(result);
    if (text.empty()) return;
    memolab_put_word("result ");
    put(text);
    memolab_put_word("\n");
  }

  Function& function_;
  long long number_;
  void** known_ = nullptr;  // Its place in the trial memo.
};

}  // namespace memolab_probe

// NOLINTBEGIN(misc-definitions-in-headers): one file includes this.
void memolab_start_probes(long long most_recorded, long long line,
                          long long key) {
  namespace probe = memolab_probe;
  probe::recorded_line = line;
  probe::most_recorded = most_recorded;
  probe::key_bits = key;
  for (probe::Function* one = probe::functions; one->head != nullptr; ++one)
    *one = {one->line, one->head};
}

void memolab_report_probes() {
  namespace probe = memolab_probe;
  for (const probe::Function* one = probe::functions; one->head != nullptr;
       ++one) {
    memolab_put_word("function ");
    memolab_put_number(one->line);
    probe::put(one->head);
    for (const long long count : {one->calls, one->solved, one->depth})
      memolab_put_number(count);
    memolab_end_line();
  }
}

// NOLINTEND(misc-definitions-in-headers)
