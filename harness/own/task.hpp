// The user's own files, and the problem that they solve.
#pragma once

#include "harness/inferred/inferred.hpp"
#include "harness/own/entries.hpp"

namespace memolab::own {

struct Request {
  Words files;
  inferred::Given given{};
  Words words{};    // One more input, in pieces, as `solve` takes it.
  Words methods{};  // Those that are meant, if the files have several.
  languages::Settings settings{};
  std::string command{};  // As typed so far, for a suggestion.
};

struct Task {
  std::shared_ptr<Problem>
      inferred;  // Null if they solve one that memolab has.
  Entries entries;
  bool isolated = true;
  inferred::Maker maker{};

  // The one that all solve. Throws BadInput if there are several, or if nothing
  // could be built.
  const Problem& problem() const;
};

// A statement, a limit or a method's name makes it an inferred problem,
// whatever the files' methods are called. Throws BadInput.
Task load(const Request& request, const languages::Warn& warn);

// As `load`, whatever the methods are called.
Task load_inferred(const Request& request, const inferred::Given& given);

// A file as a whole program, whether or not it reads anything.
Task load_program(const std::string& file, const languages::Settings& settings);

// Those that the user gave. Throws BadInput.
Inputs inputs_for(const Problem& problem, const Request& request);

// The problem that a file solves under another name: its method has the types,
// and nearly all of the answers to small inputs. Null if there is none.
const Problem* recognised(languages::Submission submission,
                          const languages::Settings& settings);

}  // namespace memolab::own
