#include "harness/lesson/trees.hpp"

#include <algorithm>
#include <set>

#include "harness/lesson/watching.hpp"
#include "harness/trace/repeats.hpp"

namespace memolab::lesson {
namespace {

using trace::Tree;

// Where each of the memo's calls is among the naive ones. Empty if the two
// don't break the problem down in the same way.
std::vector<int> twins_of(const Tree& memo, const Tree& naive) {
  std::vector<int> twins;
  auto next = naive.begin();
  for (const trace::Call& call : memo) {
    next = std::find_if(next, naive.end(), [&](const trace::Call& twin) {
      return twin.position == call.position &&
             twin.parent == (call.parent < 0 ? -1 : twins[call.parent]);
    });
    if (next == naive.end()) return {};
    twins.push_back(static_cast<int>(next++ - naive.begin()));
  }
  return twins;
}

// Without marks no store is seen, but a hit proves one.
void mark_stores(Tree& memo) {
  std::set<Value> answered;
  for (const trace::Call& call : memo) {
    if (call.hit) answered.insert(call.position);
  }
  for (trace::Call& call : memo)
    call.stored =
        !call.hit && (call.calls > 1 || answered.contains(call.position));
}

bool repeats_work(const trace::Trace& run) {
  return run.knows_hits && !has_hits(run) &&
         trace::with_a_memo(run.calls).size() < run.calls.size();
}

}  // namespace

Json trees_of(const Plan& plan) {
  const Problem& problem = *plan.problem;
  // The buttons have room for two inputs that nobody chose to be short.
  const std::size_t most =
      std::max<std::size_t>(problem.details.drawn.size(), 2);
  Json trees = Json::array();
  for (const Input& input : projector_inputs(problem)) {
    if (trees.size() == most) break;
    const auto naive = trace_in_role(plan, "naive", input, [](auto& run) {
      return trace::has_marks(run.traits) ? run.calls.size() > 1
                                          : repeats_work(run);
    });
    if (!naive) continue;
    const auto real = trace_in_role(plan, "memo", input, [&](auto& run) {
      return (trace::has_marks(run.traits) || has_hits(run)) &&
             !twins_of(run.calls, naive->calls).empty();
    });
    Tree memo = real ? real->calls : trace::with_a_memo(naive->calls);
    if (!real || !trace::has_marks(real->traits)) mark_stores(memo);
    const std::vector<int> twins = twins_of(memo, naive->calls);
    // The two files may have other names for the function and its parameters.
    for (std::size_t i = 0; i < twins.size(); ++i)
      memo[i].label = naive->calls[twins[i]].label;
    trees.push_back({{"label", describe(problem, input)},
                     {"answer", answer_text(problem, naive->answer)},
                     {"key", naive->key},
                     {"naive", trace::tree_json(naive->calls)},
                     {"memo", trace::tree_json(memo)},
                     {"isMemoRun", real.has_value()},
                     {"twins", twins}});
  }
  return trees;
}

}  // namespace memolab::lesson
