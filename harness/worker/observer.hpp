// The observed build's meaning for the macros of variants/observe.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <vector>

namespace memolab::worker {

struct Observer {
  std::uint64_t calls = 0;
  std::uint64_t hits = 0;
  std::uint64_t states = 0;
  // Events are printed for this many more calls and table writes.
  std::uint64_t steps_to_print = 0;
  bool in_printed_call = false;
  bool in_call = false;
};

inline Observer observer;

inline unsigned long long key_of(std::uint64_t position) { return position; }

inline unsigned long long key_of(const std::vector<bool>& used) {
  unsigned long long key = 0;
  for (std::size_t number = used.size(); number-- > 1;)
    key = key * 2 + used[number];
  return key;
}

inline bool take_printed_step() {
  if (observer.steps_to_print == 0) return false;
  --observer.steps_to_print;
  return true;
}

class ObservedCall {
 public:
  template <class Position>
  explicit ObservedCall(const Position& position)
      : caller_printed_(observer.in_printed_call) {
    ++observer.calls;
    observer.in_call = true;
    observer.in_printed_call = take_printed_step();
    if (observer.in_printed_call) {
      std::printf("call %llu\n", key_of(position));
    }
  }
  ObservedCall(const ObservedCall&) = delete;
  ObservedCall& operator=(const ObservedCall&) = delete;

  ~ObservedCall() {
    if (observer.in_printed_call) {
      std::printf("return %llu\n", key_of(observer.calls));
    }
    observer.in_printed_call = caller_printed_;
  }

 private:
  bool caller_printed_;
};

inline void observe_hit() {
  ++observer.hits;
  if (observer.in_printed_call) std::puts("hit");
}

template <class Position>
void observe_store(const Position& position, bool won) {
  ++observer.states;
  if (observer.in_call ? observer.in_printed_call : take_printed_step()) {
    std::printf("store %llu %d\n", key_of(position), won);
  }
}

inline void observe_store_many(std::uint64_t count) {
  observer.states += count;
  if (take_printed_step()) std::printf("many %llu\n", key_of(count));
}

}  // namespace memolab::worker

#define MEMOLAB_CALL(position) \
  const ::memolab::worker::ObservedCall observed_call(position)
#define MEMOLAB_HIT() ::memolab::worker::observe_hit()
#define MEMOLAB_STORE(position, won) \
  ::memolab::worker::observe_store(position, won)
#define MEMOLAB_STORE_MANY(count) ::memolab::worker::observe_store_many(count)
