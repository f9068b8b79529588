#include "harness/own/task.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/catalog/catalog.hpp"
#include "harness/catalog/inputs.hpp"
#include "harness/input/literals.hpp"
#include "harness/input/printed.hpp"
#include "harness/languages/methods.hpp"
#include "harness/languages/submissions.hpp"
#include "harness/own/choosing.hpp"
#include "harness/solutions/ask.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"

namespace memolab::own {
namespace {

using languages::Method;
using languages::Submission;

// Nothing if it can't be told.
std::optional<Printed> first_input(const inferred::Given& given) {
  if (!given.has_example()) return std::nullopt;
  try {
    return read_printed(!given.inputs.empty() ? given.inputs[0]
                        : !given.cases.empty()
                            ? given.cases[0].input
                            : given.statement->examples[0].input);
  } catch (const BadInput&) {
    return std::nullopt;  // It may be a program's, or else is refused later.
  }
}

std::string command_with(const Request& request, const std::string& input) {
  return request.command + " --input " + for_shell({input});
}

// By its method's name. Another problem may have that name too, and other
// parameters.
const Problem* named_problem(const Submission& submission,
                             const std::optional<Printed>& input) {
  const std::vector<Method> entries = entry_methods(submission);
  Problems named = problems_in(submission);
  for (const Method& method : entries) {
    for (const Problem* problem : submission.source.problems) {
      if (is_called_as(method, *problem)) named.push_back(problem);
    }
  }
  if (named.empty()) return nullptr;
  if (!input) return named[0];
  const std::size_t count = input->values.size();
  const bool is_another =
      count != named[0]->parameters.size() &&
      std::any_of(entries.begin(), entries.end(), [&](const Method& method) {
        return method.parameters.size() == count;
      });
  return is_another ? nullptr : named[0];
}

// Where the files differ, the narrowest holds.
void learn_types(Problem& problem, Entries& entries) {
  problem.answer_type = {.form = Type::kUndeclared};
  for (Entry& entry : entries) {
    if (!entry.solution || problem.is_program()) continue;
    try {
      const std::vector<Type> declared =
          languages::declared_types(*entry.solution);
      for (std::size_t i = 0; i < declared.size(); ++i) {
        Type& known =
            i < problem.types.size() ? problem.types[i] : problem.answer_type;
        if (known.form == Type::kUndeclared ||
            (declared[i].form != Type::kUndeclared &&
             (declared[i].largest < known.largest ||
              declared[i].form == Type::kLetter)))
          known = declared[i];
      }
    } catch (const languages::Rejected& rejected) {
      entry.rejected = rejected;
      entry.solution.reset();
    }
  }
}

// The problem has its signature, and no more.
Task built_as_declared(std::vector<Submission> submissions,
                       const Wishes& wishes, languages::Settings settings) {
  Task task;
  for (Submission& submission : submissions) {
    if (submission.language == nullptr || trim(submission.source.text).empty())
      continue;
    for (const Method& method : chosen_methods(submission, wishes)) {
      const Problem own = problem_for(method);
      if (!task.inferred) task.inferred = std::make_shared<Problem>(own);
      if (own.is_program() != task.inferred->is_program() ||
          own.types.size() != task.inferred->types.size()) {
        const auto takes = [](const Problem& problem) {
          return problem.is_program()
                     ? "reads standard input"
                     : "takes " + count_of(problem.types.size(), "argument");
        };
        throw BadInput(
            fmt::format("these don't solve one problem: {} {}, but {} {}",
                        submissions[0].file.string(), takes(*task.inferred),
                        submission.file.string(), takes(own)));
      }
      submission.source.renamed[method.name] = task.inferred.get();
    }
  }
  settings.problem = nullptr;
  task.entries = entries_of(submissions, settings);
  if (task.inferred) learn_types(*task.inferred, task.entries);
  return task;
}

bool has_types_of(const Problem& own, const Problem& known) {
  const auto fits = [](Type declared, Type wanted) {
    return declared.form == Type::kUndeclared ||
           (declared.form == Type::kPlain && declared.scalar == wanted.scalar &&
            declared.depth == wanted.depth);
  };
  return std::equal(own.types.begin(), own.types.end(), known.types.begin(),
                    known.types.end(), fits) &&
         fits(own.answer_type, known.answer_type);
}

const Problem* problem_solved_by(const Entry& entry) {
  // A slip may spoil a few answers. Always saying true may get three in four.
  constexpr double kLeastRight = 0.85;
  constexpr std::size_t kAsked = 60;
  if (!entry.solution) return nullptr;
  for (const Problem* known : catalog::all_problems()) {
    if (!has_types_of(entry.solution->problem, *known)) continue;
    Inputs inputs = known->small();
    std::erase_if(inputs, [&](const Input& input) {
      return !is_within_limits(*known, input);
    });
    inputs = sample_of(inputs, kAsked);
    const auto answers =
        solutions::ask(*entry.solution,
                       {inputs, process::judge_limits(Seconds(1)), Seconds(1)})
            .values;
    const Values expected = solutions::expected_answers(*known, inputs);
    double right = 0;
    for (std::size_t i = 0; i < answers.size(); ++i)
      right += agree(answers[i].value, expected[i]);
    if (2 * answers.size() > inputs.size() &&
        right >= kLeastRight * static_cast<double>(answers.size()))
      return known;
  }
  return nullptr;
}

}  // namespace

Task load_inferred(const Request& request, const inferred::Given& given) {
  const std::vector<Submission> submissions = read_any(request.files);
  for (const std::string& name : request.methods) {
    if (std::none_of(submissions.begin(), submissions.end(),
                     [&](const Submission& one) {
                       return contains(one.source.text, name + "(") ||
                              contains(one.source.text, name + " (");
                     }))
      throw BadInput(fmt::format("there is no method called {} in {}", name,
                                 in_words(request.files, "or")));
  }
  Task task = built_as_declared(
      submissions, {request.methods, first_input(given), request.command},
      request.settings);
  if (std::none_of(task.entries.begin(), task.entries.end(),
                   [](auto& entry) { return entry.solution; }))
    return task;
  const std::string example =
      command_with(request, inferred::sample_input(*task.inferred));
  if (given.has_example()) {
    try {
      task.maker = inferred::complete(*task.inferred, given);
    } catch (const BadInput& error) {
      throw BadInput(error.what(), error.hint.empty() ? example : error.hint);
    }
    return task;
  }
  if (given.statement)
    throw BadInput(
        "the statement has no example: no line starts with Input:, with "
        "Output: after it",
        example);
  Request known = request;
  for (const Entry& entry : task.entries) {
    if (known.settings.problem == nullptr && request.methods.empty())
      known.settings.problem = problem_solved_by(entry);
  }
  if (known.settings.problem == nullptr) {
    throw BadInput(
        fmt::format("{} solves none of memolab's compiled problems, so give an "
                    "input, the problem's page with --statement, or its folder "
                    "or name with --problem",
                    task.inferred->is_program() ? "this program"
                                                : task.inferred->method),
        example);
  }
  return {nullptr, entries_of(languages::find_submissions(request.files).found,
                              known.settings)};
}

Task load(const Request& request, const languages::Warn& warn) {
  inferred::Given given = request.given;
  if (!request.words.empty())
    given.inputs.insert(given.inputs.begin(),
                        fmt::format("{}", fmt::join(request.words, " ")));
  std::vector<Submission> submissions =
      languages::find_submissions(request.files, languages::Authors::kSeveral,
                                  request.settings.problems())
          .found;
  if (submissions.empty())
    throw BadInput("there is no solution in " + in_words(request.files, "or"));
  languages::Settings settings = request.settings;
  const Problem* named = settings.problem;
  const std::optional<Printed> input =
      request.words.empty() ? first_input(given) : std::nullopt;
  bool all_are_named = true;
  for (const Submission& submission : submissions) {
    const Problem* own = named_problem(submission, input);
    if (named == nullptr) named = own;
    all_are_named &= own != nullptr;
  }
  const bool is_known = named != nullptr && !given.statement &&
                        given.limits.empty() && given.cases.empty() &&
                        request.methods.empty();
  if (is_known)
    inputs_for(*named, request);  // Bad input is refused before any work.
  if (is_known && !all_are_named) settings.problem = named;
  const bool isolated = check_isolation(settings, warn);
  Task task = is_known ? Task{nullptr, entries_of(submissions, settings)}
                       : load_inferred(request, given);
  task.isolated = isolated;
  return task;
}

const Problem& Task::problem() const {
  const Problem* found = nullptr;
  for (const Entry& entry : entries) {
    if (!entry.solution) continue;
    if (found != nullptr && found != &entry.solution->problem) {
      throw BadInput(fmt::format(
          "these don't solve one problem: {} solves {}, and another {}",
          entry.name, entry.solution->problem.title, found->title));
    }
    found = &entry.solution->problem;
  }
  if (found == nullptr)
    throw BadInput(fmt::format("{} can't be run: {}", entries.at(0).name,
                               entries[0].rejected.value().what()));
  return *found;
}

Task load_program(const std::string& file,
                  const languages::Settings& settings) {
  Task task{std::make_shared<Problem>(problem_for({"main", {"input"}})), {}};
  std::vector<Submission> submissions = read_any({file});
  for (Submission& submission : submissions)
    submission.source.renamed["main"] = task.inferred.get();
  task.entries = entries_of(submissions, settings);
  return task;
}

Inputs inputs_for(const Problem& problem, const Request& request) {
  Inputs inputs;
  if (problem.is_guessed()) {
    for (std::size_t i = 0;
         i < request.given.inputs.size() + !request.words.empty(); ++i)
      inputs.push_back(problem.inferred->examples.at(i).input);
    return inputs;
  }
  if (!request.words.empty())
    inputs.push_back(parse_input(problem, request.words, request.command));
  for (const std::string& text : request.given.inputs) {
    try {
      inputs.push_back(parse_input(problem, {trim(text)}));
    } catch (const BadInput& error) {
      throw BadInput(
          error.what(),
          !error.hint.empty()
              ? error.hint
              : command_with(request, as_typed(example_input(problem))));
    }
  }
  for (const Input& input : inputs) {
    languages::require_declared_types(problem, input);
    solutions::require_room(*solutions::reference_of(problem), input);
  }
  return inputs;
}

const Problem* recognised(Submission submission,
                          const languages::Settings& settings) {
  if (submission.language == nullptr ||
      named_problem(submission, std::nullopt) != nullptr ||
      is_program(submission))
    return nullptr;
  submission.source.problems.clear();
  try {
    const Task task = built_as_declared({submission}, {}, settings);
    for (const Entry& entry : task.entries) {
      if (const Problem* known = problem_solved_by(entry)) return known;
    }
  } catch (const BadInput&) {
    return nullptr;  // No one method is meant.
  }
  return nullptr;
}

}  // namespace memolab::own
