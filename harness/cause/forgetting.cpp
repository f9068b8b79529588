#include "harness/cause/forgetting.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include "harness/solutions/languages.hpp"

namespace memolab::cause {
namespace {

// What the function both stores into and tests, by an index or a key.
struct OwnMemo {
  std::string name;
  int made_anew = 0;  // The line, if each call does that.
};

OwnMemo memo_in(const Function& function, const Source& source) {
  constexpr int kLongestFunction = 40;
  static const RE2 kStore(
      R"((\w+)\s*(?:(?:\[[^\]]*\])+\s*=[^=]|\.(?:insert|emplace|try_emplace|put)\())");
  const Words all = lines_of(source.text);
  const auto first =
      all.begin() + std::min<std::ptrdiff_t>(function.line, std::ssize(all));
  const Words lines(first, first + std::min<std::ptrdiff_t>(kLongestFunction,
                                                            all.end() - first));
  for (auto store = lines.begin(); store != lines.end(); ++store) {
    std::string name;
    if (!RE2::PartialMatch(*store, kStore, &name)) continue;
    const auto first_with = [&](const std::string& pattern) {
      return std::find_if(lines.begin(), store, [&](auto& line) {
        return RE2::PartialMatch(line, pattern);
      });
    };
    const auto test = first_with(fmt::format(R"(\bif\b.*\b{}\b)", name));
    const auto made =
        first_with(fmt::format(R"(\b{0}\s*=[^=]|>\s*{0}\s*[;({{])", name));
    if (test != store)
      return {name, made < test ? function.line + 1 +
                                      static_cast<int>(made - lines.begin())
                                : 0};
  }
  return {};
}

// A copy of the function that was given a memo, and still calls the original.
Forgetting in_a_twin(const Function& function, const Solution& solution) {
  const Source& source = solution.source;
  const Words lines = lines_of(source.text);
  for (const solutions::Method& twin :
       solutions::find_language(solution.traits.language)
           ->methods_in(source.text)) {
    if (twin.name == function.name || twin.parameters != function.parameters ||
        !twin.calls.contains(function.name) || twin.calls.contains(twin.name))
      continue;
    for (int line = twin.line + 1; line <= std::ssize(lines); ++line) {
      // A method that only starts the recursion passes its own arguments on.
      if (!RE2::PartialMatch(lines[line - 1],
                             R"(\b)" + function.name + R"(\s*\([^)]*[-+])"))
        continue;
      if (twin.line < function.line && line >= function.line) break;
      return {fmt::format("{} calls {} ({}), and not itself, so nothing below "
                          "that call is remembered.",
                          twin.name, function.name, source.place(line, line)),
              fmt::format("if {0} is your memo, call {0} on {1}.", twin.name,
                          source.place(line, line))};
    }
  }
  return {};
}

}  // namespace

Forgetting forgetting_in(const Evidence& evidence, const Solution& solution) {
  const Function& function = evidence.function;
  const std::string place = solution.source.place(function.line, function.line);
  std::set<std::string> again, remembered;
  bool is_known = false;
  for (const Sample& sample : evidence.recorded) {
    const Repeats& repeats = sample.repeats;
    if (!repeats.arguments_name_it) continue;
    if (function.cache_size > 0 && repeats.keys > function.cache_size) {
      return {
          fmt::format(
              "Its lru_cache keeps only {} (maxsize={}), and forgets the rest.",
              count_of(function.cache_size, "result"), function.cache_size),
          "write @cache, or @lru_cache(maxsize=None), above " + place + "."};
    }
    is_known = true;
    again.insert(repeats.results_solved_again.begin(),
                 repeats.results_solved_again.end());
    remembered.insert(repeats.results_remembered.begin(),
                      repeats.results_remembered.end());
  }
  if (!is_known) return {};
  if (again.size() == 1 && !remembered.empty() &&
      !remembered.contains(*again.begin())) {
    return {fmt::format("Only calls that return {0} repeat: the memo does not "
                        "keep that result, or takes {0} for \"not known yet\".",
                        *again.begin()),
            fmt::format("make the memo keep {} too, and mark what is not known "
                        "yet in another way.",
                        *again.begin())};
  }
  if (!remembered.empty())
    return {"Its memo answers some calls, but not these.",
            "check that every return of " + function.name +
                " stores its result, under the key that is looked up."};
  if (Forgetting twin = in_a_twin(function, solution); !twin.why.empty())
    return twin;
  const auto [name, made_anew] = memo_in(function, solution.source);
  if (name.empty()) return {"No call is answered from a memo."};
  if (std::count(function.copied.begin(), function.copied.end(), name) > 0)
    return {fmt::format("{} is passed by value ({}), so what a call stores is "
                        "lost when it returns.",
                        name, place),
            fmt::format("pass it by reference, as &{}.", name)};
  if (made_anew > 0)
    return {
        fmt::format(
            "{} is made anew in each call ({}), so what a call stores is lost.",
            name, solution.source.place(made_anew, made_anew)),
        fmt::format("make {} once, before the first call of {}.", name,
                    function.name)};
  if (again.size() == 1)
    return {
        fmt::format(
            "No call is answered from {0}, and every repeated one returns {1}: "
            "{0} does not keep that result, or takes it for \"not known yet\".",
            name, *again.begin()),
        fmt::format("make {} keep {} too, and mark what is not known yet in "
                    "another way.",
                    name, *again.begin())};
  return {fmt::format("No call is answered from {}.", name),
          "check that it is looked up under the key that it is stored under."};
}

}  // namespace memolab::cause
