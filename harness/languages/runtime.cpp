#include "harness/languages/runtime.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/catalog/catalog.hpp"

namespace memolab::languages {
namespace {

using PlacedErrors = std::vector<std::pair<int, std::string>>;

// What the outliner says of one attempt, or of the whole file.
struct Outlined {
  Attempt attempt{};
  PlacedErrors errors{};
  Words notes{}, state{};
  bool lost_faulty_code = false;
};

std::vector<Outlined> read_outline(const std::string& output,
                                   const Source& source) {
  std::vector<Outlined> parts(1);
  for (const std::string& line : lines_of(output)) {
    wire::Reader reader(line);
    const std::string_view kind = reader.field();
    const Values fields = take_rest(reader);
    const auto number = [&](std::size_t i) {
      return from_value<int>(fields.at(i));
    };
    if (kind == "attempt") {
      const std::string& method = fields.at(2).text;
      parts.emplace_back().attempt = {source.methods().at(method),
                                      fields.at(1).text,
                                      number(0),
                                      method,
                                      {}};
    } else if (kind == "error") {
      parts.back().errors.emplace_back(number(0), fields.at(1).text);
    } else if (kind == "note") {
      parts.back().notes.push_back(fields.at(0).text);
    } else if (kind == "trimmed") {
      parts.back().lost_faulty_code = true;
    } else if (kind == "state") {
      parts.back().state.push_back(fmt::format(
          "{} ({})", fields.at(0).text, source.place(number(1), number(1))));
    }
  }
  return parts;
}

// Loses the sentences above and below the code. A keyword that was typed with a
// capital is a mistake in the code, and stays.
std::string without_prose(const std::string& text) {
  static const RE2 kSentence(R"(\s*|[A-Z][^=(\[{}]*[^=(\[{};]|[A-Z])"),
      kKeyword(
          R"((?i)^(public|class|def|import|from|return|if|else|for|while|try)\b)");
  const auto is_code = [](const std::string& line) {
    return !RE2::FullMatch(line, kSentence) ||
           RE2::PartialMatch(line, kKeyword);
  };
  Words lines = lines_of(text);
  lines.erase(std::find_if(lines.rbegin(), lines.rend(), is_code).base(),
              lines.end());
  std::fill(lines.begin(), std::find_if(lines.begin(), lines.end(), is_code),
            "");
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

void reject_if_faulty(const Runtime& runtime, const Outlined& part,
                      const Source& source) {
  if (part.errors.empty()) return;
  const auto& [line, message] = part.errors.front();
  const std::string advice =
      advice_on_versions(runtime.novelties, runtime.version,
                         message + "\n" + source.text_of(line));
  Rejected rejected(
      errors_text(source, part.errors) + (advice.empty() ? "" : "\n" + advice),
      source.own_line(line));
  rejected.may_be_valid = !advice.empty();
  throw Rejected(rejected);
}

// Its answer can't be a list that the method has changed in place.
bool must_return(const Problem& problem) {
  if (!problem.inferred || problem.is_program()) return false;
  if (problem.folder) return problem.answer_type.scalar != Value::kNull;
  const std::vector<Example>& examples = problem.inferred->examples;
  return std::any_of(examples.begin(), examples.end(), [](auto& example) {
    return example.answer && example.answer->kind != Value::kList &&
           example.answer->kind != Value::kNull;
  });
}

std::string signature_of(const Problem& problem) {
  const auto code = [&](Type type) {
    if (problem.inferred)
      return std::string(problem.is_program() ? "p0" : "?0");
    return fmt::format("{}{}", "bnt"[type.scalar], type.depth);
  };
  std::string signature;
  for (const Type type : problem.types) signature += code(type) + ",";
  return signature + (must_return(problem) ? "?1" : code(problem.answer_type));
}

process::Outcome run_outliner(const Runtime& runtime, const fs::path& folder,
                              const Words& arguments, Seconds limit) {
  process::Command command{.words = runtime.outliner,
                           .limits = process::judge_limits(limit, 2 * kGiB),
                           .folder = folder,
                           .environment = runtime.environment};
  command.words.insert(command.words.end(), arguments.begin(), arguments.end());
  process::Outcome outcome = runtime.sandbox.run(command);
  if (outcome.succeeded()) return outcome;
  if (outcome.ending == process::Ending::kExited ||
      outcome.ending == process::Ending::kSignal)
    throw CannotWork("the compiler itself failed: " + first_complaint(outcome));
  throw Rejected("the compiler was stopped: " +
                 process::failure_of(outcome, command.limits).cause);
}

class RuntimeProgram : public Solution {
 public:
  RuntimeProgram(const Runtime& runtime, const Source& source,
                 std::shared_ptr<const TempFolder> folder, std::size_t number,
                 const Outlined& outlined)
      : Solution(*outlined.attempt.problem, source),
        runtime_(runtime),
        folder_(std::move(folder)),
        number_(std::to_string(number)),
        method_(outlined.attempt.method) {
    constexpr std::size_t kMostNamed = 3;
    reject_if_faulty(runtime, outlined, source);
    notes = outlined.notes;
    lost_faulty_code = outlined.lost_faulty_code;
    lasting_state = outlined.state.empty() || outlined.state.size() > kMostNamed
                        ? runtime.lasting_state
                        : in_words(outlined.state, "or");
  }

  process::Outcome run(process::Command command,
                       BuildKind kind) const override {
    Words words = runtime_.driver(command.limits);
    words.insert(words.end(),
                 {(kind == BuildKind::kProbed ? "probed" : "attempt") + number_,
                  method_, signature_of(problem)});
    command.words.insert(command.words.begin(), words.begin(), words.end());
    command.folder = folder_->path();
    command.limits.memory += runtime_.own_memory;
    command.limits.stack = runtime_.stack;
    command.environment = runtime_.environment;
    std::string last_words;
    command.on_line = [&, pass_on = command.on_line](std::string_view line) {
      if (!line.starts_with("failed ")) return !pass_on || pass_on(line);
      last_words = line;
      return true;
    };
    process::Outcome outcome = run_driver(runtime_.sandbox, command);
    outcome.out = last_words;
    if (last_words.starts_with("failed stack "))
      outcome.ending = process::Ending::kStackOverflow;
    if (last_words.starts_with("failed memory "))
      outcome.ending = process::Ending::kMemoryLimit;
    return outcome;
  }

  std::optional<Finding> finding_in(const process::Outcome& outcome,
                                    BuildKind /*kind*/) const override {
    using enum process::Verdict;
    wire::Reader reader(outcome.out);
    if (reader.field() != "failed") return std::nullopt;
    const std::string_view kind = reader.field();
    const int line = static_cast<int>(reader.number());
    const std::string text = take(reader).text;
    if (kind == "memory") return std::nullopt;
    if (kind == "type") return Finding{{kWA, ""}, line, text};
    if (kind == "signature" && problem.inferred)
      return Finding{{kCE, "it can't be called: " + text}};
    if (kind == "signature") {
      return Finding{{kCE, fmt::format("it can't be called ({}). Declare it "
                                       "as `{}`",
                                       text, runtime_.declaration(problem))}};
    }
    if (std::string advice =
            advice_on_versions(runtime_.novelties, runtime_.version, text);
        !advice.empty()) {
      advice.pop_back();  // The sentence goes on.
      return Finding{{kJE, text + ". " + advice}};
    }
    return Finding{{kind == "missing" ? kJE : kRE, text}, line};
  }

  void add_probes() const override {
    run_outliner(runtime_, folder_->path(), {"--probe", number_}, Seconds(20));
  }

 private:
  const Runtime& runtime_;
  std::shared_ptr<const TempFolder> folder_;
  std::string number_, method_;
};

}  // namespace

std::vector<Attempt> attempts_on(const Runtime& runtime, const Source& source,
                                 Seconds compile_limit) {
  const auto folder = std::make_shared<const TempFolder>();
  lay_out(runtime.kit, folder->path());
  for (const auto& [name, text] : source.modules)
    write_scratch(*folder / "own" / name, text);
  std::string cells;
  for (const int start : source.cell_starts)
    cells += std::to_string(start) + " ";
  write_scratch(*folder / "cells", cells);
  Words arguments;
  for (const auto& [method, problem] : source.methods()) {
    if (problem->is_program()) arguments.emplace_back("--program");
    arguments.push_back(method);
  }
  const auto outline = [&](const std::string& text) {
    write_scratch(*folder / "source", text);
    return read_outline(
        run_outliner(runtime, folder->path(), arguments, compile_limit).out,
        source);
  };
  std::vector<Outlined> parts = outline(source.text);
  if (const std::string code = without_prose(source.text);
      !parts.front().errors.empty() && trim(code) != trim(source.text)) {
    parts = outline(code);
    for (Outlined& part : parts)
      part.notes.emplace_back("Left out: text that is not code.");
  }
  reject_if_faulty(runtime, parts.front(), source);
  std::vector<Attempt> attempts;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    attempts.push_back(parts[i].attempt);
    attempts.back().build = [&runtime, source, folder, i, part = parts[i]] {
      return std::make_unique<RuntimeProgram>(runtime, source, folder, i, part);
    };
  }
  return attempts;
}

}  // namespace memolab::languages
