#include "harness/authoring/draft.hpp"

#include <fmt/format.h>

#include "harness/authoring/page.hpp"
#include "harness/folder/signature.hpp"
#include "harness/own/cases.hpp"
#include "harness/own/choosing.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::authoring {
namespace {

using folder::Manifest;

void add_file(Draft& draft, const fs::path& name, const fs::path& file) {
  const auto [known, is_new] = draft.files.emplace(name, file);
  if (!is_new && !fs::equivalent(known->second, file))
    throw BadInput(fmt::format("{} and {} have one name",
                               known->second.string(), file.string()),
                   "rename one of them");
}

// With the files that it uses. Returns its name in the folder.
std::string add_code(Draft& draft, const languages::Submission& submission) {
  const fs::path home = fs::absolute(submission.file).parent_path();
  add_file(draft, submission.file.filename(), submission.file);
  for (const fs::path& part : submission.source.files) {
    if (is_file_within(part, home))
      add_file(draft,
               fs::absolute(part).lexically_normal().lexically_relative(
                   home.lexically_normal()),
               part);
  }
  return submission.file.filename();
}

// What the files leave undeclared, the examples show.
std::string signature_of(const own::Task& task) {
  Problem problem = *task.inferred;
  if (problem.is_program()) return folder::kProgram;
  for (std::size_t i = 0; i < problem.types.size(); ++i)
    problem.types[i] = task.maker.generator->arguments[i].type;
  Values answers;
  for (const Example& example : problem.inferred->examples) {
    if (example.answer) {
      answers.push_back(*example.answer);
      continue;
    }
    for (const auto& reply :
         solutions::ask(*task.entries.back().solution,
                        {{example.input}, process::judge_limits(Seconds(10))})
             .values)
      answers.push_back(reply.value);
  }
  if (problem.answer_type.scalar != Value::kNull && !answers.empty())
    problem.answer_type =
        inferred::argument_from("", problem.answer_type, answers).type;
  return folder::signature_text(problem);
}

bool fails_an_example(const Solution& solution, Freedom freedom) {
  const Problem& problem = solution.problem;
  for (const Example& example : problem.inferred->examples) {
    if (!example.answer) continue;
    for (const auto& reply :
         solutions::ask(solution, {{example.input}, process::judge_limits()})
             .values) {
      if (!problem.agree(*example.answer, reply.value, freedom)) return true;
    }
  }
  return false;
}

void add_limits(Manifest& manifest, const inferred::Given& given,
                const Prose& prose) {
  for (const Words& lines :
       {given.limits, given.statement ? given.statement->limits : Words{}}) {
    for (const std::string& line : lines) manifest.limits.push_back({line});
  }
  for (const std::string& line : prose.promises)
    manifest.limits.push_back({.text = line, .comment = "From the statement."});
}

void say_which_answers_count(Manifest& manifest, const Problem& problem) {
  const Inference& inference = *problem.inferred;
  const auto& answer = inference.examples.back().answer;
  if (manifest.answers.is_given() || manifest.checker.is_given() || !answer ||
      (answer->kind != Value::kList && answer->kind != Value::kText))
    return;
  if (inference.has_several_answers) {
    manifest.checker = {.text = "checker.py",
                        .comment = "The statement allows several answers."};
  } else if (inference.freedom == Freedom::kOrder &&
             answer->kind == Value::kList) {
    manifest.answers = {"any-order"};
  }
}

}  // namespace

Draft draft_of(const Request& request) {
  constexpr std::size_t kExamplesFromTests = 2;
  Draft draft{{.folder = request.folder, .answers = {request.answers}}};
  Manifest& manifest = draft.manifest;
  inferred::Given given = request.own.given;
  if (!request.cases.empty()) {
    const own::Cases cases = own::cases_in(request.cases);
    if (!given.has_example())
      given.cases.assign(
          cases.begin(),
          cases.begin() +
              std::ptrdiff_t(std::min(cases.size(), kExamplesFromTests)));
    for (const auto& entry : fs::recursive_directory_iterator(request.cases)) {
      const std::string ending = entry.path().extension();
      if (ending == ".in" || ending == ".ans" || ending == ".out")
        add_file(draft,
                 folder::kFixedTests /
                     entry.path().lexically_relative(request.cases),
                 entry);
    }
  }
  if (!given.has_example())
    throw BadInput("a problem needs an example",
                   request.own.command +
                       " --statement page.txt, with lines that start with "
                       "Input: and Output:");

  const own::Task task = own::load_inferred(request.own, given);
  for (const own::Entry& entry : task.entries) {
    if (entry.rejected)
      throw BadInput(fmt::format("{} can't be run: {}", entry.name,
                                 entry.rejected->what()));
  }
  if (task.entries.empty())
    throw BadInput("there is no solution in " +
                   in_words(request.own.files, "or"));
  const Problem& problem = task.problem();
  const Prose prose = given.statement ? prose_of(*given.statement) : Prose{};
  manifest.title = prose.title.empty()
                       ? capitalised(replace_all(manifest.name(), "_", " "))
                       : prose.title;
  manifest.leetcode = prose.leetcode;
  manifest.statement = prose.statement;
  manifest.signature = {signature_of(task)};
  add_limits(manifest, given, prose);
  if (given.statement) manifest.examples = given.statement->examples;
  manifest.examples.insert(manifest.examples.end(), given.cases.begin(),
                           given.cases.end());
  for (const std::string& input : given.inputs)
    manifest.examples.push_back({input, ""});
  for (const auto& [entry, file] :
       {std::pair{&manifest.generator, request.generator},
        {&manifest.validator, request.validator},
        {&manifest.checker, request.checker}}) {
    if (!file.empty())
      entry->text = add_code(draft, own::read_any({file}).at(0));
  }
  say_which_answers_count(manifest, problem);

  const Freedom freedom = manifest.answers.is_given()
                              ? freedom_named(manifest.answers.text)
                              : Freedom::kNone;
  bool has_a_right_one = false;
  for (const own::Entry& entry : task.entries) {
    folder::Listed& listed = manifest.solutions.emplace_back(
        folder::Listed{{add_code(draft, entry.submission)}});
    // The last stays the reference if none is right, and its fault is then
    // told.
    if (!manifest.checker.is_given() &&
        (has_a_right_one || &entry != &task.entries.back()) &&
        fails_an_example(*entry.solution, freedom)) {
      listed.verdicts = {process::Verdict::kWA};
    } else {
      has_a_right_one = true;
    }
  }
  if (!problem.is_program()) draft.notes = problem.inferred->readings;
  return draft;
}

}  // namespace memolab::authoring
