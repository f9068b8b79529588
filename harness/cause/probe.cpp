#include "harness/cause/probe.hpp"

#include <utility>

#include "harness/base/text.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::cause {
namespace {

Function function_from(wire::Reader& fields) {
  Function function{.line = static_cast<int>(fields.number())};
  for (std::string word : split(take(fields).text, ' ')) {
    if (word.starts_with('=')) function.copied.push_back(word.erase(0, 1));
    (function.name.empty() ? function.name
                           : function.parameters.emplace_back()) = word;
  }
  for (std::uint64_t* count :
       {&function.calls, &function.solved, &function.depth})
    *count = fields.number();
  return function;
}

}  // namespace

Function Profile::at_line(int line) const {
  Function found;
  for (const Function& function : functions) {
    if (function.line == line && function.calls >= found.calls)
      found = function;
  }
  return found;
}

std::vector<Profile> probe(const Solution& solution, const Probing& probing) {
  std::vector<Profile> profiles;
  Profile next;
  int open = -1;
  measure::Questions questions{probing.inputs, with_allowance(probing.limits)};
  questions.on_tick = [&](const process::Outcome& so_far) {
    return so_far.time_taken() < probing.budget;
  };
  questions.on_line = [&](std::string_view line) {
    wire::Reader fields(line);
    const std::string_view event = fields.field();
    if (event == "call") {
      RecordedCall& call = next.recorded.emplace_back(RecordedCall{{}, open});
      while (!fields.at_end()) call.arguments.push_back(take(fields).text);
      open = static_cast<int>(next.recorded.size()) - 1;
    } else if (event == "return" && open >= 0) {
      RecordedCall& call = next.recorded[open];
      call.result = take(fields).text;
      call.calls = fields.number() - open;
      open = call.parent;
    } else if (event == "function") {
      next.functions.push_back(function_from(fields));
    } else if (event == "allocated") {
      next.allocated_bytes = fields.number();
      if (!fields.at_end()) next.allocations = fields.number();
    } else {
      return event != "cut";
    }
    return false;
  };
  solutions::ask(solution, questions,
                 {.build = BuildKind::kProbed,
                  .request = {"probe", std::to_string(probing.most_calls),
                              std::to_string(probing.line),
                              std::to_string(probing.most_recorded)},
                  .accepts = [&](const measure::TimedAnswer& answer) {
                    next.answer = answer.value;
                    profiles.push_back(std::exchange(next, {}));
                    return true;
                  }});
  return profiles;
}

}  // namespace memolab::cause
