#include "harness/process/verdict.hpp"

#include <fmt/format.h>

#include <array>
#include <cstring>

#include "harness/base/text.hpp"

namespace memolab::process {
namespace {

std::string signal_cause(const Outcome& outcome) {
  constexpr std::string_view kThrown = "throwing an instance of '";
  if (const std::size_t at = outcome.err.rfind(kThrown);
      at != std::string::npos) {
    const std::string type = outcome.err.substr(at + kThrown.size(), 100);
    return "uncaught exception " + type.substr(0, type.find('\''));
  }
  return fmt::format("{} (signal {})", lower(strsignal(outcome.code)),
                     outcome.code);
}

}  // namespace

std::string name_of(Verdict verdict) {
  constexpr std::array kNames{"AC", "WA", "TLE", "MLE", "RE", "CE", "JE"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Failure failure_of(const Outcome& outcome, const Limits& limits) {
  switch (outcome.ending) {
    case Ending::kTimeLimit:
      return {Verdict::kTLE,
              "over the time limit of " + format_time(limits.cpu)};
    case Ending::kIdleLimit:
      return {Verdict::kTLE,
              "asleep or blocked for over " + format_time(limits.idle)};
    case Ending::kMemoryLimit:
      return {Verdict::kMLE,
              "over the memory limit of " + format_bytes(limits.memory)};
    case Ending::kOutputLimit:
      return {Verdict::kRE,
              "over the output limit of " + format_bytes(limits.output)};
    case Ending::kDiskLimit:
      return {Verdict::kRE,
              "wrote over " + format_bytes(limits.disk) + " of files"};
    case Ending::kProcessLimit:
      return {Verdict::kRE,
              fmt::format("started over {} processes", limits.processes)};
    case Ending::kStackOverflow:
      return {Verdict::kRE,
              "stack overflow past " + format_bytes(limits.stack)};
    case Ending::kSignal:
      return {Verdict::kRE, signal_cause(outcome)};
    case Ending::kStopped:
    case Ending::kExited:
      break;
  }
  return {Verdict::kRE,
          fmt::format("exited early with status {}", outcome.code)};
}

bool ran_out(const Failure& failure, const Outcome& outcome) {
  return failure.verdict == Verdict::kTLE || failure.verdict == Verdict::kMLE ||
         outcome.ending == Ending::kStackOverflow;
}

Limits with_allowance(Limits limits) {
  limits.cpu += Seconds(2);  // A sanitizer takes a while to write its report.
  limits.idle += Seconds(10);
  limits.memory = 4 * limits.memory + 256 * kMiB;
  limits.stack *= 32;
  return limits;
}

Limits judge_limits(Seconds time, Bytes memory) {
  return {.cpu = time,
          .idle = time + Seconds(1),
          .memory = memory,
          .file_size = 64 * kMiB,
          .disk = 256 * kMiB,
          .processes = 64};
}

}  // namespace memolab::process
