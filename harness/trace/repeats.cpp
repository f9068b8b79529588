#include "harness/trace/repeats.hpp"

#include <algorithm>
#include <map>

#include "harness/base/text.hpp"
#include "harness/input/literals.hpp"

namespace memolab::trace {
namespace {

using solutions::Function;
using solutions::Profile;

// A call as texts. What could not be recorded is empty.
struct RecordedCall {
  Words arguments;
  std::string result;
  std::uint64_t calls = 0;
};

using Calls = std::vector<RecordedCall>;
using Places = std::vector<std::size_t>;

Calls as_texts(const Profile& profile) {
  const auto text_of = [](const Value& value) {
    return value.kind == Value::kText ? value.text : as_typed(value);
  };
  Calls calls;
  for (const solutions::Call& call : profile.calls) {
    Words arguments;
    for (const Value& part : call.position.kind == Value::kList
                                 ? call.position.items
                                 : Values{call.position})
      arguments.push_back(text_of(part));
    calls.push_back(
        {arguments, call.value ? text_of(*call.value) : "", call.calls});
  }
  return calls;
}

// Whether the list that is passed along only ever fills up, as a memo does. The
// flags of a position are put back when a call returns.
bool only_fills(const Calls& calls, std::size_t place) {
  const auto is_list = [&](auto& call) {
    return call.arguments[place].starts_with('[');
  };
  if (!std::all_of(calls.begin(), calls.end(), is_list)) return false;
  const Words blank = split(calls.front().arguments[place], ',');
  Words before = blank;
  for (const RecordedCall& call : calls) {
    const Words now = split(call.arguments[place], ',');
    if (now.size() != blank.size()) return false;
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i] != before[i] && before[i] != blank[i]) return false;
    }
    before = now;
  }
  return true;
}

// Of the arguments that tell one call from another.
Places places_that_vary(const Calls& calls) {
  Places places;
  for (std::size_t i = 0; !calls.empty() && i < calls.front().arguments.size();
       ++i) {
    bool varies = false, is_known = true;
    for (const RecordedCall& call : calls) {
      is_known =
          is_known && i < call.arguments.size() && !call.arguments[i].empty();
      varies |= is_known && call.arguments[i] != calls.front().arguments[i];
    }
    if (is_known && varies && !only_fills(calls, i)) places.push_back(i);
  }
  return places;
}

Words key_of(const RecordedCall& call, const Places& places) {
  Words key;
  for (const std::size_t place : places) key.push_back(call.arguments[place]);
  return key;
}

std::string label_of(const Function& function, const Words& key,
                     const Places& places) {
  constexpr std::size_t kLongest = 40;
  std::string label;
  for (std::size_t i = 0; i < key.size(); ++i) {
    if (i > 0) label += ", ";
    if (places[i] < function.parameters.size())
      label += function.parameters[places[i]] + " = ";
    label += key[i].substr(0, kLongest) + (key[i].size() > kLongest ? "…" : "");
  }
  return function.name + "(" + label + ")";
}

}  // namespace

Repeats repeats_in(const Profile& profile, int line) {
  struct Seen {
    std::string result;
    std::uint64_t solved = 0;
  };
  const Calls calls = as_texts(profile);
  const Places places = places_that_vary(calls);
  std::map<Words, Seen> seen;
  std::set<std::string> results;
  Repeats repeats{.arguments_name_it = !places.empty()};
  for (const RecordedCall& call : calls) {
    const Words key = key_of(call, places);
    Seen& same = seen.try_emplace(key, Seen{call.result}).first->second;
    repeats.arguments_name_it &=
        !call.result.empty() && call.result == same.result;
    results.insert(call.result);
    if (call.calls == 1 && same.solved > 0) {
      ++repeats.hits;
      repeats.results_remembered.insert(call.result);
    }
    if (call.calls == 1) continue;
    ++repeats.solved;
    if (++same.solved == 1) {
      ++repeats.distinct;
    } else {
      repeats.results_solved_again.insert(call.result);
    }
    if (same.solved > repeats.times) {
      repeats.times = same.solved;
      repeats.most_solved = label_of(profile.at_line(line), key, places);
    }
  }
  repeats.arguments_name_it &= results.size() > 1;
  return repeats;
}

Tree tree_by_arguments(const Profile& profile, int line,
                       std::size_t most_calls) {
  const Calls calls = as_texts(profile);
  const Places places = places_that_vary(calls);
  const bool can_tell_hits = repeats_in(profile, line).arguments_name_it;
  const Function function = profile.at_line(line);
  std::set<Words> solved;
  Tree tree = tree_of(profile.calls, most_calls);
  for (std::size_t i = 0; i < tree.size(); ++i) {
    Call& call = tree[i];
    const Words key = key_of(calls[i], places);
    call.position = to_value(key);
    call.hit = can_tell_hits && call.calls == 1 && solved.contains(key);
    call.label = label_of(function, key, places);
    call.value_text = calls[i].result.empty() ? "?" : calls[i].result;
    if (call.calls > 1) solved.insert(key);
  }
  return tree;
}

}  // namespace memolab::trace
