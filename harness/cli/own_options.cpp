#include "harness/cli/own_options.hpp"

#include <fmt/format.h>

#include "harness/base/encoding.hpp"
#include "harness/folder/folder.hpp"
#include "harness/input/names.hpp"
#include "harness/input/printed.hpp"

namespace memolab::cli {
namespace {

// CLI11 would split a value such as [1,2] at its commas.
CLI::Option* add_repeatable(CLI::App* parser, const std::string& name,
                            Words& values, const std::string& help) {
  return parser->add_option(name, values, help)->allow_extra_args(false);
}

}  // namespace

void OwnOptions::add_inputs_to(CLI::App* parser) {
  add_repeatable(parser, "--input", inputs,
                 "As LeetCode prints it; may be repeated");
  add_repeatable(parser, "--input-file", input_files,
                 "The same from a file; - is standard input")
      ->type_name("FILE");
}

void OwnOptions::add_to(CLI::App* parser) {
  add_inputs_to(parser);
  parser
      ->add_option("--statement", statement,
                   "The problem's page, for examples and limits")
      ->type_name("FILE")
      ->check(not_empty());
  add_repeatable(parser, "--limit", limits,
                 "Such as '1 <= nums[i] <= 9'; may be repeated");
  add_repeatable(parser, "--method", methods,
                 "Which is meant, if a file has several")
      ->type_name("NAME");
}

void OwnOptions::add_answers_to(CLI::App* parser) {
  parser->add_option("--answers", answers,
                     "any-order or any-longest, if several are right");
}

std::optional<Freedom> OwnOptions::freedom() const {
  if (answers.empty()) return std::nullopt;
  return freedom_named(answers);
}

Words OwnOptions::files_read(Words others) const {
  others.insert(others.end(), input_files.begin(), input_files.end());
  others.push_back(statement);
  return others;
}

void OwnOptions::require_none(const std::string& example) const {
  if (inputs.empty() && input_files.empty() && limits.empty() &&
      methods.empty() && statement.empty() && answers.empty())
    return;
  throw BadInput("--input, --statement and their like go with your own files",
                 example);
}

bool names_a_file(const std::string& word) {
  return (contains(word, ".") || contains(word, "/")) &&
         !folder::is_folder(word);
}

inferred::Given OwnOptions::given() const {
  const auto text_of = [](const std::string& file, Bytes limit) {
    std::string text =
        decode_text(read_file(file == "-" ? "/dev/stdin" : file, limit, file));
    if (is_binary(text) || text.starts_with("{\\rtf"))
      throw BadInput(file + " is " + kNotText,
                     "save it as plain text, in UTF-8");
    if (trim(text).empty()) throw BadInput(file + " is empty");
    return text;
  };
  inferred::Given given{.limits = limits};
  for (const std::string& text : restored(inputs))
    given.inputs.push_back(decode_text(text));
  for (const std::string& file : input_files)
    given.inputs.push_back(text_of(file, kLargestInput));
  if (!statement.empty())
    given.statement = inferred::read_statement(
        text_of(statement, inferred::kLargestStatement));
  return given;
}

own::Request OwnOptions::request(const std::string& command, const Words& files,
                                 const languages::Settings& settings) const {
  return {.files = files,
          .given = given(),
          .methods = methods,
          .settings = settings,
          .command = fmt::format("memolab {} {}", command, for_shell(files))};
}

}  // namespace memolab::cli
