// Counting and recording the calls that a solution makes.
//
// Its probed build takes, in this order:
//   count --steps=N --line=LINE --most=STEPS --key=MASK --weigh=0|1
// Each input meets a fresh copy of the solution. Before each answer it prints
// these events, as harness/input/wire.hpp does:
//   call POSITION       each of the first N calls of the function on LINE
//   result VALUE        if that can be recorded
//   return CALLS_SO_FAR
//   function LINE "head CALLS SOLVED DEPTH
//   cache LINE SIZE     a library's cache of that function holds only so many
//   allocated BYTES [COUNT]
//   work STEPS PEAK_BYTES NANOSECONDS
//   cut                 past STEPS, in place of the answer
// A step is a turn of a loop, a call, or a like share of a library's work.
// A head is a name and the parameters, with = before a container that is
// copied. A position is a list of the arguments as texts, each empty if it
// can't be recorded.
//
// With --inside=1 at the end, a language that can also shows what its library
// hides. A call that a cache answers then counts as a call, and the first N
// writes to the busiest list or dict follow the calls. Their values are texts.
//   hit, read POSITION, store POSITION VALUE
//   cache LINE SIZE HITS
//   given POSITION VALUE   a cell that is read before any write to it
//   table "NAME WRITES
//
// A source with the marks of variants/observe.hpp needs no LINE, and chooses
// its own positions. Its Counts follow the answer, and it has more events:
//   hit, read POSITION, store POSITION VALUE, many COUNT
//   unfolded LOG10      with --unfold=1: its calls if no hit had saved any
#pragma once

#include <map>

#include "harness/measure/exchange.hpp"
#include "harness/measure/replies.hpp"
#include "harness/solutions/solution.hpp"

namespace memolab::solutions {

struct Function {
  int line = 0;
  std::string name{};
  Words parameters{}, copied{};  // None if it chooses its own positions.
  std::uint64_t calls = 0;
  std::uint64_t solved = 0;  // The calls that made calls of their own.
  std::uint64_t depth = 0;
  std::uint64_t cache_size = 0;  // Of a library's cache round it, if bounded.
  std::uint64_t cache_hits = 0;
};

struct Call {
  Value position;  // The subproblem.
  int parent = -1;
  int depth = 0;
  bool hit = false;
  bool stored = false;
  std::uint64_t calls = 1;  // In its subtree, itself included.
  // What it returned or, if that is not marked, what it stored.
  std::optional<Value> value{};
};

struct Write {
  Value position{};
  Value value{};
  Values reads{};          // The positions that it was worked out from.
  std::uint64_t many = 0;  // If not 0, that many positions in one stroke.
};

// One input's.
struct Profile {
  Value value{};
  measure::Counts counts{};
  std::vector<Function> functions{};
  std::vector<Call> calls{};  // In the order made.
  std::vector<Write> writes{};
  std::string table{};  // What the writes go to, if the source has no marks.
  std::map<Value, Value> given{};  // Its cells that are read before a write.
  std::optional<std::uint64_t> allocated_bytes{}, allocations{};
  double log10_unfolded = 0;
  std::uint64_t steps = 0;
  Seconds time{};  // With the probes, so more than it really needs.

  Function at_line(int line) const;  // With no calls, if it has none there.
  Function recursive() const;  // Of those that call themselves, the busiest.
};

struct Recording {
  std::uint64_t calls = 0;  // How many to record,
  int line = 0;             // of the function there.
  std::uint64_t most_steps = std::numeric_limits<std::int64_t>::max();
  // Puts a memo round that function. Its key has each argument whose bit is
  // set.
  std::uint64_t key = 0;
  bool weighs = false;  // Finding the peak of memory is slow.
  bool unfolds = false;
  bool looks_inside = false;  // Only for a source without marks.
};

// Needs Solution::add_probes first.
measure::Replies<Profile> count(const Solution& solution,
                                measure::Questions questions,
                                const Recording& recording = {});

inline constexpr std::uint64_t kTooManySteps = UINT64_MAX;

// For each input; all 0 if the solution can't be counted.
std::vector<std::uint64_t> steps_on(const Solution& solution,
                                    const Inputs& inputs);

}  // namespace memolab::solutions
