// The options that describe a problem which memolab does not have.
#pragma once

#include "harness/cli/command.hpp"
#include "harness/own/task.hpp"

namespace memolab::cli {

struct OwnOptions {
  Words inputs, input_files, limits, methods;
  std::string statement;

  std::string answers;

  void add_answers_to(CLI::App* parser);
  std::optional<Freedom> freedom() const;

  void add_inputs_to(CLI::App* parser);
  void add_to(CLI::App* parser);  // All of them.

  Words files_read(Words others = {}) const;
  // Throws BadInput if any is given: the command is about a problem of ours.
  void require_none(const std::string& example) const;
  inferred::Given given() const;  // Reads the files. Throws BadInput.
  own::Request request(const std::string& command, const Words& files,
                       const languages::Settings& settings) const;
};

// Whether a word in the place of a problem's name is meant as a file.
bool names_a_file(const std::string& word);

}  // namespace memolab::cli
