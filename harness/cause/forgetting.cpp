#include "harness/cause/forgetting.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "harness/languages/languages.hpp"

namespace memolab::cause {
namespace {

// What the function tests, and later stores into by an index or a key. Or else
// what it looks a key up in, though nothing ever fills that.
struct OwnMemo {
  std::string name{};
  Marks tests{}, stores{}, made_anew{};
};

OwnMemo memo_in(const Function& function, const Source& source) {
  static const RE2 kStore(store_into(R"((\w+))")),
      kLookUp(
          R"(\bif\b.*?(?:\b(\w+)\.(?:count|contains|containsKey)\(|\bin (?:self\.)?(\w+)))");
  const Code body = body_of(function, source);
  const auto memo_called = [&](const std::string& name, const Code& before) {
    return OwnMemo{
        .name = name,
        .tests = lines_with(before, fmt::format(R"(\bif\b.*\b{}\b)", name),
                            name + " is looked up here."),
        .stores =
            lines_with(body, store_into(name), "A result is stored here.")};
  };
  for (auto line = body.begin(); line != body.end(); ++line) {
    std::string name;
    if (!RE2::PartialMatch(line->text, kStore, &name)) continue;
    OwnMemo memo = memo_called(name, {body.begin(), line});
    if (memo.tests.empty()) continue;
    memo.made_anew = lines_with({body.begin() + 1, line}, making_of(name),
                                "Each call makes its own " + name + " here.");
    std::erase_if(memo.made_anew,
                  [&](auto& made) { return made.line >= memo.tests[0].line; });
    return memo;
  }
  for (const CodeLine& line : body) {
    std::string method_of, within;
    if (!RE2::PartialMatch(line.text, kLookUp, &method_of, &within)) continue;
    const std::string name = method_of + within;
    if (!lines_with(body,
                    fmt::format(
                        R"(\breturn (?:self\.)?{}(?:\[|\.get\(|\.at\())", name),
                    "")
             .empty() &&
        lines_with(code_of(source), store_into(name), "").empty() &&
        lines_with(code_of(source), fmt::format(R"(\b{}\s*=\s*\{{[^}}])", name),
                   "")
            .empty())
      return memo_called(name, body);
  }
  return {};
}

// The look-ups and the stores, which together decide what a memo keeps.
Marks uses_of(const OwnMemo& memo, const std::string& fault) {
  Marks marks = memo.tests;
  for (Mark& mark : marks) mark.note += fault;
  marks.insert(marks.end(), memo.stores.begin(), memo.stores.end());
  return marks;
}

// A copy of the function that was given a memo, and still calls the original.
Forgetting in_a_twin(const Function& function, const Solution& solution) {
  const Source& source = solution.source;
  const Words lines = lines_of(source.text);
  for (const languages::Method& twin :
       languages::find_language(solution.traits.language)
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
                          source.place(line, line)),
              {{line, fmt::format("This calls {}, which has no memo.",
                                  function.name)}}};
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
          "write @cache, or @lru_cache(maxsize=None), above " + place + ".",
          caches_in(solution.source, "This cache forgets results.")};
    }
    is_known = true;
    again.insert(repeats.results_solved_again.begin(),
                 repeats.results_solved_again.end());
    remembered.insert(repeats.results_remembered.begin(),
                      repeats.results_remembered.end());
  }
  if (!is_known) return {};
  const OwnMemo memo = memo_in(function, solution.source);
  const std::string& name = memo.name;
  const auto missing = [&](const std::string& result) {
    return uses_of(memo, " A result of " + result +
                             " is never found, so it is worked out again.");
  };
  if (again.size() == 1 && !remembered.empty() &&
      !remembered.contains(*again.begin())) {
    return {fmt::format("Only calls that return {0} repeat: the memo does not "
                        "keep that result, or takes {0} for \"not known yet\".",
                        *again.begin()),
            fmt::format("make the memo keep {} too, and mark what is not known "
                        "yet in another way.",
                        *again.begin()),
            missing(*again.begin())};
  }
  if (!remembered.empty())
    return {"Its memo answers some calls, but not these.",
            "check that every return of " + function.name +
                " stores its result, under the key that is looked up.",
            uses_of(memo, " It misses some results.")};
  if (Forgetting twin = in_a_twin(function, solution); !twin.why.empty())
    return twin;
  if (name.empty()) return {"No call is answered from a memo."};
  if (memo.stores.empty())
    return {fmt::format("{} is looked up, but no result is ever stored in it.",
                        name),
            fmt::format("store each result in {} before {} returns it.", name,
                        function.name),
            uses_of(memo, " But nothing is ever stored in it.")};
  if (std::count(function.copied.begin(), function.copied.end(), name) > 0)
    return {fmt::format("{} is passed by value ({}), so what a call stores is "
                        "lost when it returns.",
                        name, place),
            fmt::format("pass it by reference, as &{}.", name),
            {{function.line, "Each call gets its own copy of " + name + "."}}};
  if (!memo.made_anew.empty())
    return {
        fmt::format(
            "{} is made anew in each call ({}), so what a call stores is lost.",
            name,
            solution.source.place(memo.made_anew[0].line,
                                  memo.made_anew[0].line)),
        fmt::format("make {} once, before the first call of {}.", name,
                    function.name),
        memo.made_anew};
  if (again.size() == 1)
    return {
        fmt::format(
            "No call is answered from {0}, and every repeated one returns {1}: "
            "{0} does not keep that result, or takes it for \"not known yet\".",
            name, *again.begin()),
        fmt::format("make {} keep {} too, and mark what is not known yet in "
                    "another way.",
                    name, *again.begin()),
        missing(*again.begin())};
  return {fmt::format("No call is answered from {}.", name),
          "check that it is looked up under the key that it is stored under.",
          uses_of(memo, " It never finds a result.")};
}

}  // namespace memolab::cause
