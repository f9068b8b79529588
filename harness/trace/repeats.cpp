#include "harness/trace/repeats.hpp"

#include <re2/re2.h>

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
  int parent = -1;
  std::size_t root = 0;  // The outermost call that it is under.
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
    calls.push_back({arguments, call.value ? text_of(*call.value) : "",
                     call.calls, call.parent,
                     call.parent < 0 ? calls.size() : calls[call.parent].root});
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

bool changes_a_list(const Calls& calls, std::size_t place) {
  return std::any_of(calls.begin(), calls.end(), [&](const RecordedCall& call) {
    if (call.parent < 0) return false;
    const std::string &own = call.arguments[place],
                      &above = calls[call.parent].arguments[place];
    return own.starts_with('[') && own != "[]" && own != above &&
           std::count(own.begin(), own.end(), ',') >=
               std::count(above.begin(), above.end(), ',');
  });
}

// Among calls that differ only there, the result must move with the argument,
// or be the same mark of failure. Returns how many such groups there are, or 0.
std::uint64_t groups_if_carried(const Calls& calls, Places others,
                                std::size_t place) {
  constexpr int kFewestShifts = 5;  // Fewer may be chance.
  std::erase(others, place);
  std::map<Words, std::pair<std::int64_t, std::int64_t>> first_of;
  int shifts = 0;
  for (const RecordedCall& call : calls) {
    std::int64_t argument = 0, result = 0;
    if (!RE2::FullMatch(call.arguments[place], R"((-?\d{1,18}))", &argument))
      return 0;
    if (!RE2::FullMatch(call.result, R"((-?\d{1,18}))", &result)) continue;
    const auto [first, its_result] =
        first_of.try_emplace(key_of(call, others), argument, result)
            .first->second;
    if (result == its_result) continue;
    if (result - its_result != argument - first) return 0;
    ++shifts;
  }
  return shifts >= kFewestShifts ? first_of.size() : 0;
}

void describe_key(const Calls& calls, const Places& places,
                  const Function& function, Repeats& repeats) {
  for (const RecordedCall& call : calls) {
    for (const std::string& argument : call.arguments)
      repeats.has_plain_arguments &=
          !argument.empty() && !argument.starts_with('[');
  }
  for (const std::size_t place : places) {
    repeats.changes_a_list |= changes_a_list(calls, place);
    if (place >= std::min<std::size_t>(function.parameters.size(), 63))
      continue;
    repeats.key.push_back(function.parameters[place]);
    repeats.key_bits |= std::uint64_t{1} << place;
    if (const std::uint64_t groups =
            places.size() > 1 ? groups_if_carried(calls, places, place) : 0) {
      repeats.carried = function.parameters[place];
      repeats.keys_without_carried = groups;
    }
  }
}

}  // namespace

Repeats repeats_in(const Profile& profile, int line) {
  struct Seen {
    std::string result;
    std::vector<Words> next{};  // The keys that it called.
    std::uint64_t solved = 0;
    bool was_leaf = false;
  };
  const Calls calls = as_texts(profile);
  const Places places = places_that_vary(calls);
  const Function function = profile.at_line(line);
  std::vector<std::vector<Words>> next(calls.size());
  for (const RecordedCall& call : calls) {
    if (call.parent >= 0) next[call.parent].push_back(key_of(call, places));
  }
  std::map<std::pair<std::size_t, Words>, Seen> seen;
  std::set<Words> keys;
  Repeats repeats{.arguments_name_it = !places.empty()};
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const RecordedCall& call = calls[i];
    const Words& key = *keys.insert(key_of(call, places)).first;
    Seen& same = seen.try_emplace({call.root, key}, Seen{call.result, next[i]})
                     .first->second;
    repeats.arguments_name_it &=
        !call.result.empty() && call.result == same.result;
    if (call.calls == 1) {
      same.was_leaf = true;
      repeats.hits += same.solved > 0;
      if (same.solved > 0) repeats.results_remembered.insert(call.result);
      continue;
    }
    // A cache hides the calls that it answers, and the last may be cut off.
    if (function.cache_size == 0 && i + call.calls <= calls.size())
      repeats.arguments_name_it &= !same.was_leaf && next[i] == same.next;
    ++repeats.solved;
    if (++same.solved == 1) {
      ++repeats.distinct;
    } else {
      repeats.results_solved_again.insert(call.result);
    }
    if (same.solved > repeats.times) {
      repeats.times = same.solved;
      repeats.most_solved = label_of(function, key, places);
    }
  }
  repeats.keys = keys.size();
  describe_key(calls, places, function, repeats);
  return repeats;
}

Tree with_a_memo(const Tree& tree) {
  Tree kept;
  std::vector<int> place(tree.size());
  std::set<Value> solved;
  for (std::size_t i = 0; i < tree.size(); ++i) {
    Call& call = kept.emplace_back(tree[i]);
    place[i] = static_cast<int>(kept.size()) - 1;
    if (call.parent >= 0) call.parent = place[call.parent];
    call.hit = call.calls > 1 && !solved.insert(call.position).second;
    if (call.hit) i += call.calls - 1;
    call.calls = 1;
  }
  for (std::size_t i = kept.size(); i-- > 0;) {
    if (kept[i].parent >= 0) kept[kept[i].parent].calls += kept[i].calls;
  }
  return kept;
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
    call.hit |= can_tell_hits && call.calls == 1 && solved.contains(key);
    call.label = label_of(function, key, places);
    call.value_text = calls[i].result.empty() ? "?" : calls[i].result;
    if (call.calls > 1) solved.insert(key);
  }
  return tree;
}

}  // namespace memolab::trace
