// Do the user's own solutions agree? They are asked from the smallest input up.
#pragma once

#include "harness/base/json.hpp"
#include "harness/base/progress.hpp"
#include "harness/own/task.hpp"

namespace memolab::versus {

struct StressOptions {
  languages::Settings settings{};
  std::optional<Freedom> freedom{};  // Or else as the statement says.
  bool generates = true;
  int effort = 4;  // In proportion to the inputs tried.
};

struct Opinion {
  std::string said;  // returns 3
  Words who;
};

struct Difference {
  Input input;
  std::vector<Opinion> opinions;  // The most widely held first.
  std::optional<Value> expected{};
  bool needs_others = false;  // It shows only after other inputs.
  std::string doubt{};        // Why it may be no fault; empty if it is one.
};

struct Tally {
  std::string name;
  std::int64_t inputs = 0, largest = 0;  // That were compared.
  std::int64_t unanswered = 0;           // Of the user's own inputs.
  std::string left_out{};                // Why it was not asked the rest.
};

struct Stress {
  const Problem* problem = nullptr;
  Freedom freedom = Freedom::kNone;
  std::vector<Tally> tallies{};
  std::int64_t inputs = 0, smallest = 0, largest = 0;
  std::int64_t all_failed = 0;  // Inputs that none could answer.
  std::int64_t too_large = 0;   // Inputs whose answer outgrows a declared type.
  bool generated = false;
  bool has_rejected = false;
  std::optional<Difference> difference{};

  bool has_fault() const {
    return has_rejected || (difference && difference->doubt.empty());
  }
};

// `given` come first.
Stress stress(const own::Task& task, const Inputs& given,
              const StressOptions& options, const Progress& progress);

std::string difference_text(const Stress& result);  // Empty if there is none.
std::string as_text(const Stress& result, bool colour);
Json as_json(const Stress& result);

}  // namespace memolab::versus
