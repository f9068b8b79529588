// The observed build's meaning for the macros of variants/observe.hpp.
// `Declared`, the variant's problem, is named before they are used.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "harness/worker/heap.hpp"
#include "harness/worker/serve.hpp"
#include "harness/worker/unfolding.hpp"

namespace memolab::worker {

struct Observer {
  std::uint64_t calls = 0;
  std::uint64_t hits = 0;
  std::uint64_t states = 0;
  std::uint64_t solved = 0;  // The calls that made calls.
  std::uint64_t depth = 0, deepest = 0;
  const char* function = nullptr;  // The one that is marked, once it is called.
  int line = 0;
  Unfolding* unfolding = nullptr;  // If that is asked for.
  // Events are printed for this many more calls and table writes.
  std::uint64_t steps_to_print = 0;
  bool in_printed_call = false;
  // Either of those. Without them a call costs only a few additions, and naive
  // recursion makes billions.
  bool wants_events = false;
};

inline Observer observer;

// A problem may turn each variant's form of a position into a common one.
template <class P, class Position>
Value plain(const Position& position) {
  if constexpr (requires { P::subproblem(position); } &&
                !std::integral<Position>) {
    return to_value(P::subproblem(position));
  } else {
    return to_value(position);
  }
}

// Not inlined, or its strings would swell every frame of a recursion.
template <class P, class Position, class... Result>
[[gnu::noinline]] void print_event(const char* name, const Position& position,
                                   const Result&... result) {
  const std::uint64_t allocations = heap_use.allocations, peak = heap_use.peak;
  {
    std::string line = std::string(name) + " ";
    put(plain<P>(position), line);
    (put(to_value(result), line), ...);
    reply(line);
  }
  heap_use.allocations = allocations;
  heap_use.peak = peak;
}

template <class P, class Position>
void unfold(const Position& position) {
  if constexpr (std::integral<Position>) {
    observer.unfolding->enter(position);
  } else {
    std::string key;
    put(plain<P>(position), key);
    observer.unfolding->enter(std::hash<std::string>()(key));
  }
}

inline bool take_printed_step() {
  if (observer.steps_to_print == 0) return false;
  --observer.steps_to_print;
  return true;
}

template <class P>
class ObservedCall {
 public:
  template <class Position>
  ObservedCall(const Position& position, const char* function, int line)
      : number_(++observer.calls), depth_(observer.depth++) {
    if (observer.depth > observer.deepest) [[unlikely]] {
      observer.deepest = observer.depth;
      observer.function = function;
      observer.line = line;
    }
    if (observer.wants_events) [[unlikely]]
      caller_printed_ = enter(position);
  }
  ObservedCall(const ObservedCall&) = delete;
  ObservedCall& operator=(const ObservedCall&) = delete;

  ~ObservedCall() {
    observer.depth = depth_;
    if (observer.calls > number_) ++observer.solved;
    if (observer.wants_events) [[unlikely]]
      leave(caller_printed_);
  }

 private:
  // Returns whether the caller was printed.
  template <class Position>
  [[gnu::noinline]] static bool enter(const Position& position) {
    if (observer.unfolding != nullptr) unfold<P>(position);
    const bool is_printed = take_printed_step();
    if (is_printed) print_event<P>("call", position);
    return std::exchange(observer.in_printed_call, is_printed);
  }

  [[gnu::noinline]] static void leave(bool caller_printed) {
    if (observer.unfolding != nullptr) observer.unfolding->leave();
    if (observer.in_printed_call) print_event<P>("return", observer.calls);
    observer.in_printed_call = caller_printed;
  }

  std::uint64_t number_, depth_;
  bool caller_printed_ = false;
};

template <class P>
inline void observe_hit() {
  ++observer.hits;
  if (observer.unfolding != nullptr) observer.unfolding->hit();
  if (observer.in_printed_call) print_event<P>("hit", 0);
}

template <class P, class Result>
inline Result observe_result(Result result) {
  if (observer.in_printed_call) print_event<void>("result", result);
  return result;
}

template <class P, class Position>
inline Position observe_read(Position position) {
  if (observer.calls == 0 && observer.steps_to_print > 0)
    print_event<P>("read", position);
  return position;
}

template <class P, class Position, class Stored>
inline void observe_store(const Position& position, const Stored& value) {
  ++observer.states;
  if (observer.calls > 0 ? observer.in_printed_call : take_printed_step())
    print_event<P>("store", position, value);
}

template <class P>
void observe_store_many(std::uint64_t count) {
  observer.states += count;
  if (take_printed_step()) print_event<P>("many", count);
}

}  // namespace memolab::worker

#define MEMOLAB_OBSERVER(name) \
  ::memolab::worker::name<::memolab::worker::Declared>
#define MEMOLAB_CALL(position)         \
  const MEMOLAB_OBSERVER(ObservedCall) \
      observed_call(position, __func__, __LINE__)
#define MEMOLAB_HIT() MEMOLAB_OBSERVER(observe_hit)()
#define MEMOLAB_STORE(position, value) \
  MEMOLAB_OBSERVER(observe_store)(position, value)
#define MEMOLAB_STORE_MANY(count) MEMOLAB_OBSERVER(observe_store_many)(count)
#define MEMOLAB_RESULT(value) MEMOLAB_OBSERVER(observe_result)(value)
#define MEMOLAB_READ(position) MEMOLAB_OBSERVER(observe_read)(position)
