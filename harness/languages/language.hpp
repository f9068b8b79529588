// What the judge needs to know of a language. Each has a folder beside this.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "harness/languages/driver.hpp"
#include "harness/languages/starter/form.hpp"

namespace memolab::languages {

struct Language;

// The code in one language that a file holds.
struct Submission {
  fs::path file;
  Source source{};
  const Language* language = nullptr;
  std::string other_language{};  // Its name, if the judge does not take it.
  std::string why_unreadable{};
};

struct Submissions {
  std::vector<Submission> found;
  Words passed_over;  // Neither a solution nor part of one.
};

// A class that has a problem's method, or that method as a free function.
struct Attempt {
  const Problem* problem = nullptr;
  std::string class_name;
  int line = 0;
  std::string method;
  std::function<std::shared_ptr<Solution>()> build;  // May throw Rejected.
};

// Whether a file that a solution asks for may be a part of it.
using MayUse = std::function<bool(const fs::path&)>;

inline bool any_file(const fs::path& /*file*/) { return true; }

// A function that is not inside another, found without parsing its file.
struct Method {
  std::string name;
  Words parameters{};
  int line = 0;
  std::string owner{};  // Its class.
  std::set<std::string> calls{};
};

// The memo that would mend a function.
struct MemoPlan {
  std::string function;
  std::string place;  // line 3
  Words key;
  bool has_plain_arguments = false;  // None is a list or the like.

  std::string how_to_use() const;  // A sentence, the same in every language.
};

struct Language {
  std::string name;
  std::string endings;  // A pattern, for a file's ending or a block's label.
  Allowances allowances{};
  bool joins_blocks = false;  // All of a write-up's blocks are one source.

  // Whether the text defines the method, which is given as a pattern.
  bool (*defines)(const std::string& text, const std::string& method) = nullptr;
  std::vector<Method> (*methods_in)(const std::string& text) = nullptr;
  std::string reads_input{};  // A pattern, for code that reads standard input.
  std::string (*how_to_remember)(const MemoPlan& plan) =
      nullptr;  // A sentence.
  // Turns the text of one file into the source of a whole solution.
  void (*complete)(Source& source, const MayUse& may_use) = nullptr;
  void (*join_parts)(Submissions& all) = nullptr;  // May be null.

  // These throw CannotWork if the language is not installed.
  void (*require_tools)() = nullptr;        // If null, their lack is only a JE.
  std::string (*installation)() = nullptr;  // It changes when the tools do.
  std::vector<Attempt> (*attempts_in)(const Source& source,
                                      Seconds compile_limit) = nullptr;

  const Form* form = nullptr;  // For its starters.
};

Words method_names(const Problems& problems);
std::string any_method(const Problems& problems);  // A pattern for those.

}  // namespace memolab::languages
