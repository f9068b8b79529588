#include "harness/output/files.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <exception>
#include <fstream>

#include "harness/base/edits.hpp"
#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/output/streams.hpp"

namespace memolab {
namespace {

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code missing;
  return fs::equivalent(one, other, missing) ||
         fs::weakly_canonical(fs::absolute(one), missing) ==
             fs::weakly_canonical(fs::absolute(other), missing);
}

std::string start_of(const fs::path& file) {
  std::string bytes(kMiB, '\0');
  std::ifstream stream(file, std::ios::binary);
  bytes.resize(stream.read(bytes.data(), std::ssize(bytes)).gcount());
  return decode_text(bytes);
}

bool is_our_page(const std::string& text) {
  return text.starts_with("<!doctype html>") &&
         contains(text, "default-src 'none'");
}

std::string stored_kind_of(const std::string& text) {  // Or empty.
  static const RE2 kStored(
      R"re(^\{\s*"format_version": *\d+,\s*"kind": *"([^"]+)")re");
  std::string kind;
  RE2::PartialMatch(text, kStored, &kind);
  return kind;
}

bool holds_source_code(const fs::path& file, const std::string& text) {
  static const RE2 kName(
      R"((?i)cmakelists\.txt|makefile|.*\.(c|cc|cp|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc|ipp|cmake|cs|css|dart|go|ipynb|java|js|kt|php|py|rb|rs|scala|sh|swift|ts))");
  static const RE2 kLineOfCode(
      R"((?m)^[ \t>]*(#!/|#\s*include\s*[<"]|(public +)?(class|struct) +\w+.*[{:]|def +\w+ *\(|return\b.*;\s*$|[\w \t:<>*&]*\w *\([^"()]*\)\s*\{|(```|~~~)\w))");
  // Our own pages show source code, and may be made again.
  if (is_our_page(text)) return false;
  return RE2::FullMatch(file.filename().string(), kName) ||
         RE2::PartialMatch(text, kLineOfCode);
}

void require_safe(const fs::path& output, const Files& before) {
  if (is_stream(output)) return;
  const auto refuse = [&](const std::string& what) {
    throw BadInput(output.string() + " " + what + ", and would be replaced",
                   "another name for the output");
  };
  for (const std::string& input : before.inputs) {
    if (!input.empty() && is_same_file(output, input)) refuse("is an input");
  }
  for (const std::string& other : before.outputs) {
    if (is_same_file(output, other)) refuse("is named for two outputs");
  }
  if (std::error_code missing; fs::is_regular_file(output, missing)) {
    const std::string text = start_of(output);
    if (holds_source_code(fs::canonical(output), text))
      refuse("holds source code");
    if (is_binary(text) || text.starts_with("{\\rtf"))
      refuse("is not a plain text file");
    if (const std::string kind = stored_kind_of(text);
        !kind.empty() && kind != before.stored_kind)
      refuse("is a memolab " + kind);
  }
  require_writable(output);
}

// Pages and stored files show that they are memolab's. Any other may be one
// that the user wrote, or has changed since.
void write_output(const Output& output) {
  if (is_stream(output.file)) return write_file(output.file, output.contents);
  const std::string found = start_of(output.file);
  if (is_our_page(found) || !stored_kind_of(found).empty())
    return write_file(output.file, output.contents);
  const fs::path record =
      cache_folder() / "outputs" /
      fingerprint(fs::weakly_canonical(fs::absolute(output.file)).string());
  if (const auto copy =
          RecordedFile{output.file, record}.write(output.contents))
    tell(
        printable("What " + output.file + " held is now in " + copy->string()) +
        "\n");
  mark_used_and_prune(record);
}

}  // namespace

void require_safe(const Files& files) {
  Files before{.inputs = files.inputs, .stored_kind = files.stored_kind};
  for (const std::string& output : files.outputs) {
    if (output.empty()) continue;
    require_safe(output, before);
    before.outputs.push_back(output);
    before.stored_kind.clear();
  }
}

std::string partial_name(const std::string& file) {
  const fs::path wanted = file;
  fs::path name = wanted;
  std::error_code missing;
  for (int i = 1; fs::is_regular_file(name, missing); ++i) {
    name.replace_filename(fmt::format("{}.partial{}{}", wanted.stem().string(),
                                      i == 1 ? "" : fmt::format("-{}", i),
                                      wanted.extension().string()));
  }
  return name;
}

void deliver(const std::vector<Output>& outputs, const std::string& text) {
  std::exception_ptr first_failure;
  const auto attempt = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      if (!first_failure) first_failure = std::current_exception();
    }
  };
  {
    const DeferInterrupts until_all_are_written;
    for (const Output& output : outputs) {
      if (!output.file.empty()) attempt([&] { write_output(output); });
    }
  }
  attempt([&] { print(text); });
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace memolab
