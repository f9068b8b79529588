// Tracing a lesson's steps on inputs that are small enough for a projector.
#pragma once

#include "harness/lesson/plan.hpp"
#include "harness/trace/trace.hpp"

namespace memolab::lesson {

// The most suitable first: those that the problem names, its examples, and then
// generated ones.
Inputs projector_inputs(const Problem& problem);

// The first whole trace that suits, of the steps that have this role, or else
// of those whose role is not declared.
std::optional<trace::Trace> trace_in_role(
    const Plan& plan, std::string_view role, const Input& input,
    const std::function<bool(const trace::Trace&)>& suits);

inline bool has_hits(const trace::Trace& trace) {
  return trace.counts.memo_hits > 0;
}

}  // namespace memolab::lesson
