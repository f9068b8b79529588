// Writing a command's files without losing any of the user's.
#pragma once

#include <string>
#include <vector>

#include "harness/base/files.hpp"

namespace memolab {

// The options that name what a command reads and writes. Empty ones are unused.
struct Files {
  std::vector<std::string> inputs{};
  std::vector<std::string> outputs{};
  std::string stored_kind{};  // Of the first output, if it is a stored file.
};

// Throws BadInput if an output would replace an input, another output, source
// code, a document, a stored file of another kind or a read-only file;
// CannotWork if it can't be written.
void require_safe(const Files& files);

struct Output {
  std::string file;  // Empty if it wasn't asked for.
  std::string contents;
};

// Where interrupted work goes: `file` or, if that exists, a new name beside it.
std::string partial_name(const std::string& file);

// Writes the files and prints the text. If one fails, the others still get out.
void deliver(const std::vector<Output>& outputs, const std::string& text);

}  // namespace memolab
