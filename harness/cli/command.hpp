// What the commands share. Each add_ function declares one of them.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/json.hpp"
#include "harness/catalog/catalog.hpp"
#include "harness/cli/problems.hpp"
#include "harness/games/games.hpp"
#include "harness/output/files.hpp"
#include "harness/output/streams.hpp"
#include "harness/process/runner.hpp"

namespace memolab::cli {

struct Command {
  CLI::App* parser;
  std::function<Exit()> action;
  // Checked before the action starts.
  std::function<Files()> files = [] { return Files{}; };
};

Command add_list(CLI::App& app);
Command add_solve(CLI::App& app);
Command add_check(CLI::App& app);
Command add_race(CLI::App& app);
Command add_judge(CLI::App& app);
Command add_starter(CLI::App& app);
Command add_explain(CLI::App& app);
Command add_new(CLI::App& app);
Command add_mark(CLI::App& app);
Command add_table(CLI::App& app);
Command add_pattern(CLI::App& app);
Command add_trace(CLI::App& app);
Command add_lesson(CLI::App& app);
Command add_bench(CLI::App& app);
Command add_report(CLI::App& app);
Command add_counts(CLI::App& app);
Command add_compare(CLI::App& app);
Command add_history(CLI::App& app);

// Each example is the arguments that follow the command's name.
CLI::App* add_parser(CLI::App& app, const std::string& name,
                     const std::string& job,
                     const std::vector<std::string>& examples);

// The result, by the as_text or as_json of its own namespace.
template <class Result>
std::string result_text(const Result& result, bool json) {
  if (json) return json_text(as_json(result)) + "\n";
  if constexpr (requires { as_text(result, true); }) {
    return as_text(result, colour());
  } else {
    return as_text(result);
  }
}

template <class Result>
void print_result(const Result& result, bool json) {
  print(result_text(result, json));
}

CLI::Validator not_empty();  // For a file that must be named.
void add_isolation_flag(CLI::App* parser);
void add_json_flag(CLI::App* parser, bool& json);

struct InputOptions {
  std::string problem_name;
  std::vector<std::string> words;
  std::string size;

  void add_to(CLI::App* parser);
  bool is_given() const { return !words.empty() || !size.empty(); }
  const Problem& problem() const { return problem_for(problem_name); }
  Input input(const std::string& command) const;
};

// CLI11 would split an INPUT such as [1,2,5] at its commas. Returns the word
// in a form that it leaves whole, and that `restored` undoes.
std::string kept_whole(const std::string& word);
std::vector<std::string> restored(std::vector<std::string> words);

struct LimitOptions {
  std::string time;
  std::string memory;

  void add_to(CLI::App* parser);
  process::Limits limits() const;  // An empty option means no limit.
};

}  // namespace memolab::cli
