// How one language writes a method and its values.
#pragma once

#include <string>

#include "harness/catalog/problem.hpp"

namespace memolab::languages {

// In a pattern, {0}, {1} and {2} are filled in as its comment says.
struct Form {
  std::string file;  // Its templates are kit/FILE.txt and kit/FILE_program.txt.
  std::string comment;
  // What would make a comment more than a comment, and what it becomes.
  std::string hazard, harmless;
  std::string keywords;  // A regular expression, for names that others allow.

  std::string whole, wide, real, truth, text, letter, nothing;  // Types.
  std::string node, list;  // Types, of {0}.

  std::string method;  // The result {0}, the name {1} and the parameters {2}.
  std::string parameter = "{0} {1}";  // The type and the name.
  std::string list_parameter = parameter;
  std::string list_argument = "{0}";  // The name or the value, and the length.

  std::string yes = "true", no = "false", null{};
  std::string wide_suffix{};
  std::string text_value = "{0}";
  // Its type, its items, and their type.
  std::string list_value = "{{{1}}}";
  std::string outer_list = list_value;  // One that is in no other.
  std::string node_values = "{0}";      // The items, for linked() and tree().
  std::string no_answer{};  // For an empty method that returns an object.
};

const Form& cpp_form();
const Form& c_form();
const Form& python_form();
const Form& java_form();

}  // namespace memolab::languages
