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

fs::path tampered_build(const fs::path& folder, const std::string& worker,
                        const std::string& solver, const std::string& awk) {
  const measure::Build real = measure::this_build();
  const measure::Build copy{folder};
  fs::create_directories(folder / "bin");
  fs::copy(program("memolab"), folder / "bin/memolab");
  fs::create_directories(copy.workers());
  for (const auto& entry : fs::directory_iterator(real.workers())) {
    fs::create_symlink(entry, copy.workers() / entry.path().filename());
  }
  const fs::path target =
      worker == "counter" ? real.counter() : real.timer(solver);
  fs::remove(copy.workers() / target.filename());
  write_script(
      copy.workers() / target.filename(),
      fmt::format(
          R"(if [ "$2" = '{1}' ]; then '{0}' "$@" | awk '{2}'; else exec '{0}' "$@"; fi)",
          target.string(), solver, awk));
  return folder / "bin/memolab";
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
