// A Problem that is known only from a signature, inputs and perhaps a
// statement.
#pragma once

#include "harness/catalog/problem.hpp"
#include "harness/inferred/generator.hpp"
#include "harness/inferred/program_input.hpp"
#include "harness/inferred/statement.hpp"

namespace memolab::inferred {

// What the user gave, as text.
struct Given {
  Words inputs{};
  std::optional<Statement> statement{};
  Words limits{};  // More of them.
  std::vector<Statement::Example>
      cases{};  // Inputs with their answers, if any.

  bool has_example() const {
    return !inputs.empty() || !cases.empty() ||
           (statement && !statement->examples.empty());
  }
};

// What makes a problem's inputs.
struct Maker {
  std::shared_ptr<const Generator> generator{};  // Null if none can be made.
  std::optional<ProgramInput> format{};

  // One of the generator's, in the form that the problem takes.
  std::optional<Input> as_asked(std::optional<Input> input) const;
};

// An input as it is written in a statement. Throws BadInput if it does not fit
// the signature.
Values arguments_written(const Problem& problem, const std::string& text);

// Gives a problem that has its method, parameters and types all the rest. Its
// first examples are the given inputs. Throws BadInput if an input does not fit
// the signature, or a limit of the user's own is not understood.
Maker complete(Problem& problem, const Given& given);

// An input that fits the problem's signature, as a user would type it.
std::string sample_input(const Problem& problem);

// What the generated inputs rest on, in sentences.
Words notes_on(const Inference& inference);

}  // namespace memolab::inferred
