#include "harness/inferred/inferred.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/inferred/assumptions.hpp"
#include "harness/inferred/generator.hpp"
#include "harness/inferred/grammar.hpp"
#include "harness/inferred/program_input.hpp"
#include "harness/input/names.hpp"

namespace memolab::inferred {
namespace {

Words names_of(const Problem& problem) {
  Words names;
  for (const Parameter& parameter : problem.parameters)
    names.push_back(parameter.name);
  return names;
}

// By name if the names are the parameters', and otherwise by place.
Printed in_signature_order(const Problem& problem, Printed printed) {
  const Words wanted = names_of(problem);
  if (printed.values.size() != wanted.size()) {
    throw BadInput(fmt::format("{} takes {}, {}, but got {}", problem.method,
                               count_of(wanted.size(), "argument"),
                               in_words(wanted), printed.values.size()));
  }
  if (std::is_permutation(printed.names.begin(), printed.names.end(),
                          wanted.begin(), wanted.end())) {
    Values values;
    for (const std::string& name : wanted)
      values.push_back(
          std::move(printed.values[std::find(printed.names.begin(),
                                             printed.names.end(), name) -
                                   printed.names.begin()]));
    printed = {wanted, std::move(values)};
  }
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    try {
      printed.values[i] =
          fitted(std::move(printed.values[i]), problem.types[i]);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{} is {}, but {}", wanted[i],
                                 type_text(problem.types[i]), error.what()));
    }
  }
  return printed;
}

std::optional<Value> answer_in(const Problem& problem,
                               const std::string& output) {
  if (output.empty()) return std::nullopt;
  try {
    return problem.is_program() ? to_value(output) : read_first_value(output);
  } catch (const BadInput&) {
    return std::nullopt;  // It is in words.
  }
}

// Each example as the generator sees it.
std::vector<Printed> add_examples(Problem& problem, const Given& given) {
  std::vector<Statement::Example> texts;
  for (const std::string& input : given.inputs) texts.push_back({input, ""});
  texts.insert(texts.end(), given.cases.begin(), given.cases.end());
  if (given.statement)
    texts.insert(texts.end(), given.statement->examples.begin(),
                 given.statement->examples.end());
  std::vector<Printed> all;
  for (const auto& [input, output, origin] : texts) {
    try {
      all.push_back(problem.is_program()
                        ? read_program_input(input).printed
                        : in_signature_order(problem, read_printed(input)));
    } catch (const BadInput& error) {
      throw BadInput((all.size() < given.inputs.size()
                          ? ""
                          : fmt::format("in example {}, ",
                                        all.size() - given.inputs.size() + 1)) +
                     std::string(error.what()));
    }
    problem.inferred->examples.push_back(
        {{0, problem.is_program() ? arguments_written(problem, input)
                                  : all.back().values},
         answer_in(problem, output)});
  }
  return all;
}

Arguments arguments_of(Problem& problem, const std::vector<Printed>& examples) {
  Words names =
      problem.is_program() ? examples.front().names : names_of(problem);
  // Limits use the statement's names, and its examples come last.
  if (!problem.is_program() && !examples.back().names.empty())
    names = examples.back().names;
  Arguments arguments;
  for (std::size_t i = 0; i < names.size(); ++i) {
    Values values;
    for (const Printed& example : examples) {
      if (!problem.is_program() || example.names == names)
        values.push_back(example.values[i]);
    }
    arguments.push_back(argument_from(names[i],
                                      problem.is_program()
                                          ? Type{.form = Type::kUndeclared}
                                          : problem.types[i],
                                      values));
    if (!problem.is_program()) problem.parameters[i].name = names[i];
  }
  return arguments;
}

// If examples from `first` on break a limit, it was misread or is no rule.
bool suits_examples(const Limit& limit, const Arguments& arguments,
                    std::size_t first) {
  for (std::size_t i = first; i < arguments.front().examples.size(); ++i) {
    Values values;
    for (const Argument& argument : arguments)
      values.push_back(argument.examples[i]);
    if (!first_broken({limit}, arguments, values).empty()) return false;
  }
  return true;
}

Limits limits_for(Arguments& arguments, const Given& given,
                  Inference& inference) {
  static const RE2 kOfTheAnswer(R"((?i)\banswers?\b|\b(32|64).bit\b)");
  const Statement statement = given.statement.value_or(Statement{});
  const Grammar grammar(
      arguments,
      fmt::format("{}\n{}\n{}", fmt::join(given.limits, "\n"),
                  fmt::join(statement.limits, "\n"), statement.text));
  Limits limits;
  for (const std::string& line : given.limits) {
    const std::optional<Limit> limit = grammar.read(plain_limit(line));
    if (!limit) {
      throw BadInput(fmt::format("can't read the limit '{}'", line),
                     fmt::format("one such as --limit '1 <= {} <= 100'",
                                 arguments[0].is_list() ? arguments[0].length()
                                                        : arguments[0].name));
    }
    limits.push_back(*limit);
  }
  for (const std::string& line : statement.limits) {
    const std::optional<Limit> limit = grammar.read(line);
    if (limit && suits_examples(*limit, arguments, given.inputs.size())) {
      limits.push_back(*limit);
    } else {
      if (limit) inference.broken.push_back(line);
      (RE2::PartialMatch(line, kOfTheAnswer) ? inference.promised
                                             : inference.unread)
          .push_back(line);
    }
  }
  for (const std::string& line :
       assumptions_for(arguments, joined(limits), statement.text)) {
    const std::optional<Limit> limit = grammar.read(line);
    if (!limit) continue;
    // An order is assumed only if no example goes against it.
    const bool is_order = contains(line, "sorted") || line.ends_with("[i][1]");
    if (is_order && !suits_examples(*limit, arguments, 0)) continue;
    limits.push_back(*limit);
    inference.assumed.push_back(line);
  }
  if (RE2::PartialMatch(statement.text, R"((?i)(time|memory) limit\W*\d)"))
    inference.readings.emplace_back(
        "The page's limits on time and memory are used only if you give "
        "--time-limit and --memory-limit.");
  if (!statement.readings.empty())
    inference.readings.push_back(
        "The page has lost its superscripts, so it was read with " +
        in_words(statement.readings) + ".");
  return limits;
}

std::string format_text(const ProgramInput& format) {
  std::string text;
  for (std::size_t i = 0; i < format.ends_a_line.size(); ++i) {
    text += (format.printed.values[i].kind == Value::kList ? "the list " : "") +
            format.printed.names[i];
    if (i + 1 < format.ends_a_line.size())
      text += format.ends_a_line[i] ? "; then " : ", ";
  }
  return "The input was read as " + text + ".";
}

}  // namespace

std::optional<Input> Maker::as_asked(std::optional<Input> input) const {
  if (input && format)
    input->arguments = {to_value(format->text_of(input->arguments))};
  return input;
}

Values arguments_written(const Problem& problem, const std::string& text) {
  if (!problem.is_program())
    return in_signature_order(problem, read_printed(text)).values;
  return {to_value(text.ends_with('\n') ? text : text + "\n")};
}

Maker complete(Problem& problem, const Given& given) {
  // A longer format is no header with lists, but something that isn't
  // understood.
  constexpr std::size_t kMostValues = 12;
  Inference& inference = problem.inferred.value();
  const std::vector<Printed> examples = add_examples(problem, given);
  const std::string page = given.statement ? lower(given.statement->text) : "";
  if (contains(page, "in any order")) inference.freedom = Freedom::kOrder;
  inference.has_several_answers = RE2::PartialMatch(
      page,
      R"((return|print|output) any|any of them|any (valid|such) |also (be )?(an? )?(valid|accepted|correct)|multiple (valid |possible )?(answers|solutions))");
  problem.size = [](const Values& /*arguments*/) { return 0; };
  if (examples.front().values.empty() ||
      (inference.is_program && examples.front().values.size() > kMostValues)) {
    inference.readings = {
        "The format of the input was not understood, so no other inputs were "
        "made."};
    return {};
  }
  Arguments arguments = arguments_of(problem, examples);
  const Limits limits = limits_for(arguments, given, inference);
  const auto generator = std::make_shared<const Generator>(arguments, limits);
  Maker maker{generator};
  if (inference.is_program) {
    maker.format =
        read_program_input(inference.examples.front().input.arguments[0].text);
    inference.readings.push_back(format_text(*maker.format));
    problem.size = [=](const Values& values) -> std::int64_t {
      const Printed read = read_program_input(values[0].text).printed;
      return read.names == maker.format->printed.names
                 ? size_of(generator->arguments, read.values)
                 : 0;
    };
    problem.why_invalid = [](const Values& /*arguments*/) { return ""; };
  } else {
    problem.size = [=](const Values& values) {
      return size_of(generator->arguments, values);
    };
    problem.why_invalid = [=](const Values& values) {
      try {
        return first_broken(generator->limits, generator->arguments, values);
      } catch (const BadInput& error) {
        return std::string(error.what());
      }
    };
  }
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (examples[i].values.size() == arguments.size())
      inference.examples[i].input.size = size_of(arguments, examples[i].values);
  }
  for (int i = 0; i < kShapes; ++i) {
    const auto shape = static_cast<Shape>(i);
    inference.shapes.emplace_back([=](std::int64_t size) {
      return maker.as_asked(generator->shaped(shape, size));
    });
    if (inference.unread.empty() && generator->first_unbounded().empty())
      inference.largest.emplace_back([=] {
        return maker.as_asked(generator->largest(generator->all_in({shape})));
      });
  }
  inference.draw = [=](std::int64_t size, Random& random) {
    return maker.as_asked(generator->drawn(size, random));
  };
  inference.what_grows = [=](std::size_t shape, std::int64_t size) {
    return generator->what_grows(static_cast<Shape>(shape), size);
  };
  return maker;
}

std::string sample_input(const Problem& problem) {
  if (problem.is_program()) return "12";
  Words parts;
  for (std::size_t i = 0; i < problem.parameters.size(); ++i) {
    const Type type = i < problem.types.size()
                          ? problem.types[i]
                          : Type{.form = Type::kUndeclared};
    std::string value = type.form == Type::kUndeclared ? "…"
                        : type.form == Type::kLetter   ? "\"a\""
                        : type.scalar == Value::kText  ? "\"abc\""
                        : type.scalar == Value::kTruth ? "true"
                                                       : "3";
    for (int depth = 0; depth < type.depth; ++depth)
      value = fmt::format("[{0},{0}]", value);
    parts.push_back(fmt::format("{} = {}", problem.parameters[i].name, value));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

Words notes_on(const Inference& inference) {
  constexpr std::size_t kMostQuoted = 6;
  Words notes = inference.readings;
  const auto note = [&](const char* form, Words lines) {
    if (lines.size() > kMostQuoted + 1) {
      lines[kMostQuoted] =
          fmt::format("and {} more", lines.size() - kMostQuoted);
      lines.resize(kMostQuoted + 1);
    }
    if (!lines.empty())
      notes.push_back(fmt::format(fmt::runtime(form), fmt::join(lines, "; ")));
  };
  note(
      "Assumed from the examples: {}. To change that, use --limit or "
      "--statement.",
      inference.assumed);
  note("Not understood, so generated inputs may break it: {}.",
       inference.unread);
  return notes;
}

}  // namespace memolab::inferred
