#include "harness/tests/support.hpp"

#include <fmt/format.h>

#include <sstream>

#include "harness/base/encoding.hpp"

namespace memolab::tests {

fs::path source_folder() { return MEMOLAB_SOURCE_DIR; }

fs::path fixture(const std::string& name) {
  return source_folder() / "harness/tests/fixtures" / name;
}

fs::path program(const std::string& name) {
  return measure::this_build().folder / "bin" / name;
}

process::Outcome memolab(Words words, const fs::path& folder,
                         const Words& environment) {
  const TempFolder scratch;
  words.insert(words.begin(), program("memolab"));
  return process::run({.words = words,
                       .folder = folder.empty() ? scratch.path() : folder,
                       .environment = environment});
}

Json memolab_json(Words words, int status, const fs::path& folder) {
  words.emplace_back("--json");
  const process::Outcome outcome = memolab(words, folder);
  EXPECT_EQ(outcome.code, status) << outcome.err << outcome.out;
  return parse_json(outcome.out);
}

void write_script(const fs::path& path, const std::string& body) {
  write_file(path, "#!/bin/sh\n" + body + "\n");
  fs::permissions(path, fs::perms::owner_all);
}

fs::path build_with(const fs::path& folder, const FileTexts& scripts) {
  const fs::path real = measure::this_build().workers();
  const fs::path copy = measure::Build{folder}.workers();
  fs::create_directories(folder / "bin");
  fs::copy(program("memolab"), folder / "bin/memolab");
  fs::create_directories(copy);
  for (const auto& entry : fs::directory_iterator(real)) {
    const std::string name = entry.path().filename();
    if (scripts.contains(name)) {
      write_script(copy / name,
                   "real='" + real.string() + "'\n" + scripts.at(name));
    } else {
      fs::create_symlink(entry, copy / name);
    }
  }
  return folder / "bin/memolab";
}

fs::path tampered_build(const fs::path& folder, const std::string& worker,
                        const std::string& solver, const std::string& awk) {
  const std::string name = worker_name(worker, solver);
  return build_with(
      folder,
      {{name,
        fmt::format(
            R"(if [ "$2" = '{1}' ]; then "$real/{0}" "$@" | awk '{2}'; else exec "$real/{0}" "$@"; fi)",
            name, solver, awk)}});
}

testing::AssertionResult says(const std::string& text,
                              const std::string& part) {
  // Wrapping may have broken the part across lines.
  std::string flat;
  std::istringstream words(text);
  for (std::string word; words >> word;) flat += word + " ";
  if (contains(text, part) || contains(flat, part))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text;
}

testing::AssertionResult fits_a_terminal(const std::string& text) {
  for (const std::string& line : lines_of(text)) {
    if (display_width(line) > 80 || contains(line, "\x1b")) {
      return testing::AssertionFailure() << "too wide or not plain: " << line;
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace memolab::tests
