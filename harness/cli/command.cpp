#include "harness/cli/command.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/input/numbers.hpp"
#include "harness/process/machine.hpp"
#include "harness/process/verdict.hpp"

namespace memolab::cli {

CLI::App* add_parser(CLI::App& app, const std::string& name,
                     const std::string& job,
                     const std::vector<std::string>& examples) {
  std::string footer = "Examples:";
  for (const std::string& example : examples) {
    footer += "\n  " + trim(fmt::format("memolab {} {}", name, example));
  }
  return app.add_subcommand(name, job)->footer(footer);
}

CLI::Validator not_empty() {
  return {[](const std::string& name) {
            return name.empty() ? "the name is empty" : "";
          },
          ""};
}

void add_isolation_flag(CLI::App* parser) {
  parser->add_flag("--no-isolation", may_go_unisolated,
                   "Run the code even if nothing can isolate it");
}

void add_json_flag(CLI::App* parser, bool& json) {
  parser->add_flag("--json", json, "Print the result as JSON");
}

void InputOptions::add_to(CLI::App* parser) {
  parser
      ->add_option("PROBLEM", problem_name,
                   "Its name or number in `memolab list`, or a folder")
      ->required();
  CLI::Option* typed = parser->add_option(
      "INPUT", words, "Its arguments: 12, 1e9, [1,2,5], horse");
  parser->add_option("--size", size, "A generated input of this size instead")
      ->excludes(typed);
}

// No word of a command line can hold a zero byte.
std::string kept_whole(const std::string& word) {
  return word.starts_with('[') ? word + '\0' : word;
}

std::vector<std::string> restored(std::vector<std::string> words) {
  for (std::string& word : words) std::erase(word, '\0');
  return words;
}

Input InputOptions::input(const std::string& command) const {
  if (!size.empty()) {
    const std::int64_t wanted = parse_count(size);
    std::int64_t largest = problem().folder ? wanted : 0;
    for (const catalog::Variant* variant : catalog::variants_of(problem()))
      largest = std::max(largest, variant->largest);
    require_size(problem(), wanted, largest, problem().name);
    return input_of_size(problem(), wanted);
  }
  return parse_input(
      problem(), restored(words),
      fmt::format(
          "memolab {} {}", command,
          for_shell({problem().folder ? problem_name : problem().name})));
}

void LimitOptions::add_to(CLI::App* parser) {
  parser->add_option("--time-limit", time, "CPU time for one input: 2s, 500ms")
      ->capture_default_str();
  parser->add_option("--memory-limit", memory, "Resident memory: 256M, 1G")
      ->capture_default_str();
}

process::Limits LimitOptions::limits() const {
  const Bytes bytes =
      memory.empty() ? process::spare_memory() : parse_bytes(memory);
  if (bytes < kMiB) {
    throw BadInput(
        fmt::format("no program can start in {}", format_bytes(bytes)),
        "a size with a unit: --memory-limit 256M");
  }
  return process::judge_limits(
      time.empty() ? process::kForever : parse_time(time),
      std::min(bytes, process::spare_memory()));
}

}  // namespace memolab::cli
