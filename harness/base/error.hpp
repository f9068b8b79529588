// How a command fails: a cause, a suggestion and an exit status.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace memolab {

enum class Exit { kFine = 0, kFinding = 1, kBadInput = 2, kCannotWork = 3 };

struct Error : std::runtime_error {
  Error(Exit status, const std::string& cause, std::string hint)
      : std::runtime_error(cause), status(status), hint(std::move(hint)) {}

  std::string message() const {
    return std::string("error: ") + what() + "\n" +
           (hint.empty() ? "" : "  try: " + hint + "\n");
  }

  Exit status;
  std::string hint;
};

struct BadInput : Error {
  explicit BadInput(const std::string& cause, std::string hint = "")
      : Error(Exit::kBadInput, cause, std::move(hint)) {}
};

struct CannotWork : Error {
  explicit CannotWork(const std::string& cause, std::string hint = "")
      : Error(Exit::kCannotWork, cause, std::move(hint)) {}
};

}  // namespace memolab
