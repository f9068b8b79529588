#include "harness/languages/driver.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"

namespace memolab::languages {

void lay_out(const Kit& kit, const fs::path& folder) {
  for (const auto& [path, contents] : kit)
    write_scratch(folder / path, contents);
}

process::Outcome run_driver(const process::Sandbox& sandbox,
                            process::Command command) {
  bool started = false;
  command.on_line = [&, pass_on = command.on_line](std::string_view line) {
    if (started) return !pass_on || pass_on(line);
    started = line == "ready";
    return true;
  };
  process::Outcome outcome = sandbox.run(command);
  const bool died = outcome.ending == process::Ending::kExited ||
                    outcome.ending == process::Ending::kSignal;
  if (!started && died) throw ToolFailed(first_complaint(outcome));
  return outcome;
}

std::string first_complaint(const process::Outcome& outcome) {
  if (contains(outcome.err, "ulimit -v") ||
      contains(outcome.err, "AddressSanitizer failed to allocate")) {
    return "the address space is limited, as by `ulimit -v`";
  }
  const std::string& said = outcome.err.empty() ? outcome.out : outcome.err;
  std::string line = trim(said.substr(0, said.find('\n')));
  RE2::Replace(&line, R"(^==\d+==)", "");
  return line.empty() ? process::failure_of(outcome, {}).cause : line;
}

void require_success(const process::Outcome& outcome) {
  if (!outcome.succeeded()) throw ToolFailed(first_complaint(outcome));
}

std::string errors_text(
    const Source& source,
    const std::vector<std::pair<int, std::string>>& errors) {
  constexpr std::size_t kMostShown = 3, kLongestMessage = 300;
  Words lines;
  for (const auto& [line, message] : errors) {
    const std::string text = (line > 0 ? source.place(line, line) + ": " : "") +
                             message.substr(0, kLongestMessage);
    if (lines.size() < kMostShown && (lines.empty() || text != lines.back()))
      lines.push_back(text);
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace memolab::languages
