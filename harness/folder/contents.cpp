#include "harness/folder/contents.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <climits>

#include "harness/folder/signature.hpp"
#include "harness/input/printed.hpp"
#include "harness/own/cases.hpp"
#include "harness/own/choosing.hpp"

namespace memolab::folder {
namespace {

// Puts a fault down to the place that caused it.
template <class Work>
auto at_place(const std::string& origin, const Work& work) {
  try {
    return work();
  } catch (const BadInput& error) {
    throw BadInput(origin + ": " + error.what(), error.hint);
  }
}

Problem bare_problem(const Manifest& manifest) {
  Problem problem{.name = "",
                  .title = "",
                  .details = {.size_name = "n"},
                  .inferred = Inference{}};
  if (manifest.signature.text == kProgram) {
    problem = own::problem_for({"main", {"input"}});
    problem.answer_type = {Value::kText};
  } else {
    at_place(manifest.signature.origin,
             [&] { read_signature(manifest.signature.text, problem); });
  }
  problem.name = manifest.name();
  problem.title = manifest.title;
  problem.statement = manifest.statement;
  problem.leetcode = manifest.leetcode;
  problem.details.subproblem = manifest.subproblem;
  problem.details.recurrence = manifest.recurrence;
  problem.details.base_cases = manifest.base_cases;
  problem.folder = Folder{manifest.folder};
  for (const Entry& limit : manifest.limits)
    problem.folder->limits.push_back(limit.text);
  problem.size = [](const Values& /*arguments*/) { return 0; };
  return problem;
}

// Of a limit such as "the answer fits in a 32-bit integer"; or else 0.
std::int64_t largest_answer_by(const std::string& limit) {
  int bits = 0;
  if (!RE2::PartialMatch(
          limit, R"((?i)\b(?:answers?|results?|output)\b.*\b(32|64).bit\b)",
          &bits))
    return 0;
  return bits == 32 ? INT_MAX : LLONG_MAX;
}

void read_limits(Contents& contents, std::size_t fixed_tests) {
  // With fewer, wrong and slow solutions would pass.
  constexpr std::size_t kEnoughFixedTests = 20;
  const Manifest& manifest = contents.manifest;
  inferred::Statement statement{manifest.statement, manifest.examples};
  for (const Entry& limit : manifest.limits)
    statement.limits.push_back(inferred::plain_limit(limit.text));
  contents.maker =
      inferred::complete(contents.problem, {.statement = statement});

  const Inference& inference = *contents.problem.inferred;
  const bool has_other_inputs =
      manifest.generator.is_given() || fixed_tests >= kEnoughFixedTests;
  // A program's limits must use these names.
  const std::string format = inference.is_program && contents.maker.format
                                 ? ". " + inference.readings.back()
                                 : "";
  const auto do_without = [&](const Entry& place, const std::string& why,
                              const std::string& remedy) {
    if (!has_other_inputs)
      throw place.fault(why + format,
                        fixed_tests == 0
                            ? remedy
                            : fmt::format("{}. Fixed tests can stand alone "
                                          "only if there are {} or more",
                                          remedy, kEnoughFixedTests));
    contents.why_not_from_limits = why;
  };
  for (std::size_t i = 0; i < statement.limits.size(); ++i) {
    const Entry& limit = manifest.limits[i];
    const auto is_in = [&](const Words& lines) {
      return std::count(lines.begin(), lines.end(), statement.limits[i]) > 0;
    };
    if (!is_in(inference.unread) && !is_in(inference.promised)) continue;
    if (const std::int64_t largest = largest_answer_by(limit.text)) {
      contents.promised_answer = largest;
    } else if (manifest.validator.is_given()) {
      contents.left_to_validator.push_back(limit.text);
    } else if (is_in(inference.broken)) {
      do_without(
          limit,
          fmt::format("an example breaks the limit '{}', or it is misread",
                      limit.text),
          "mend the limit or the example. If both are right, add a validator "
          "that tests it");
    } else {
      do_without(
          limit, fmt::format("the limit '{}' is not understood", limit.text),
          "write it like '1 <= nums[i] <= 9', add a validator that tests it "
          "or, if it does not limit the input, move it to the statement");
    }
  }
  const Entry& place =
      manifest.limits.empty() ? manifest.signature : manifest.limits[0];
  if (!contents.maker.generator) {
    do_without(place, "the format of the input is not understood",
               "add a generator, or a folder tests/");
  } else if (const std::string part = replace_all(
                 contents.maker.generator->first_unbounded(), "[]", "[i]");
             !part.empty()) {
    do_without(place, fmt::format("no limit says how large {} can be", part),
               fmt::format("add one such as \"1 <= {} <= 100\", or a generator",
                           part));
  }
  if (manifest.generator.is_given() && !manifest.validator.is_given())
    contents.why_not_from_limits = "it has a generator and no validator";
}

// They decide the types of a starter, and how far an input shrinks.
void add_ranges(Problem& problem, const inferred::Generator& generator) {
  constexpr double kWidest = 9e18;
  for (std::size_t i = 0; i < problem.parameters.size(); ++i) {
    const inferred::Argument& argument = generator.arguments[i];
    if (argument.holds_letters()) continue;
    inferred::Span span = generator.span_of(argument.cells());
    if (argument.layout == inferred::Argument::kRecords &&
        !argument.longest.empty()) {
      inferred::Span fields{kWidest, -kWidest};
      for (std::size_t field = 0; field < argument.longest[0].size(); ++field) {
        const inferred::Span own = generator.span_of(argument.field(field));
        fields = {std::min(fields.least, own.least),
                  std::max(fields.most, own.most)};
      }
      span = {std::max(span.least, fields.least),
              std::min(span.most, fields.most)};
    }
    problem.parameters[i].values = {
        std::isinf(span.least) ? INT_MIN
                               : std::llround(std::max(span.least, -kWidest)),
        std::isinf(span.most) ? INT_MAX
                              : std::llround(std::min(span.most, kWidest))};
  }
}

}  // namespace

Contents::Contents(const fs::path& folder, const languages::Settings& given)
    : manifest(read_manifest(folder)),
      settings(given),
      problem(bare_problem(manifest)) {
  for (const auto& written : manifest.examples)
    case_of(written);  // For its line.
  const own::Cases written_tests = fs::is_directory(folder / kFixedTests)
                                       ? own::cases_in(folder / kFixedTests)
                                       : own::Cases{};
  read_limits(*this, written_tests.size());
  Inference& inference = *problem.inferred;
  if (maker.generator && !problem.is_program()) {
    add_ranges(problem, *maker.generator);
    problem.why_invalid = [broken =
                               problem.why_invalid](const Values& arguments) {
      const std::string limit = broken(arguments);
      return limit.empty() ? "" : "the input breaks the limit '" + limit + "'";
    };
  }
  inference.freedom = at_place(manifest.answers.origin, [&] {
    return manifest.answers.is_given() ? freedom_named(manifest.answers.text)
                                       : Freedom::kNone;
  });
  inference.has_several_answers =
      manifest.checker.is_given() || inference.freedom != Freedom::kNone;

  for (const auto& written : manifest.examples)
    examples.push_back(case_of(written));
  for (const auto& written : written_tests) fixed.push_back(case_of(written));
  for (const Listed& listed : manifest.solutions) {
    members.push_back(Member::read(problem, folder, listed.file, settings,
                                   "put it there, or mend its name"));
    members.back()->traits.role = listed.role;
    if (!listed.may_get(process::Verdict::kWA))
      problem.solutions.push_back(members.back());
  }
  problem.reference = members[manifest.reference()];
  if (manifest.checker.is_given())
    checker.emplace(problem, "check", Words{"expected", "answer"}, folder,
                    manifest.checker, settings);
  if (manifest.validator.is_given())
    validator.emplace(problem, "is_valid", Words{}, folder, manifest.validator,
                      settings);
  if (manifest.generator.is_given())
    generator = Member::read(
        problem, folder, manifest.generator, settings,
        "write it: a program that prints an input for the seed that it gets");
}

Case Contents::case_of(const inferred::Statement::Example& written) const {
  return at_place(written.origin, [&] {
    Case found{{input_from(problem, inferred::arguments_written(
                                        problem, written.input))},
               written.origin};
    if (!trim(written.output).empty())
      found.answer = problem.is_program() ? to_value(written.output)
                                          : read_first_value(written.output);
    return found;
  });
}

std::string Contents::recipe() const {
  std::string text =
      fmt::format("{} {} {} {} {}", manifest.signature.text,
                  fmt::join(problem.folder->limits, "\n"), manifest.statement,
                  manifest.answers.text, manifest.reference());
  for (const std::vector<Case>* cases : {&examples, &fixed}) {
    for (const Case& one : *cases) {
      text += request_line(one.input);
      if (one.answer) put(*one.answer, text);
    }
    text += "\n";
  }
  for (std::size_t i = 0; i < members.size(); ++i)
    text +=
        members[i]->all_text() +
        (manifest.solutions[i].may_get(process::Verdict::kWA) ? "wrong" : "");
  if (checker) text += checker->all_text();
  if (validator) text += validator->all_text();
  if (generator) text += generator->all_text();
  return text;
}

}  // namespace memolab::folder
