#include "harness/tracking/revisions.hpp"

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/runner.hpp"

namespace memolab::tracking {
namespace {

using Words = std::vector<std::string>;

constexpr const char* kMarkerFile = "harness/worker/CMakeLists.txt";

process::Command git(const fs::path& folder, Words words) {
  words.insert(words.begin(), {"git", "--no-optional-locks"});
  return {.words = words, .folder = folder};
}

// What git prints about the code, in entries that each end in a zero byte.
Words list_code(const fs::path& project, Words words) {
  words.insert(words.end(),
               {"--", "CMakeLists.txt", "cmake", "harness", "variants"});
  Words entries = split(process::output_of(git(project, words)), '\0');
  entries.pop_back();
  return entries;
}

// The nearest folder that holds memolab, or else the only one in the
// repository.
fs::path project_in(const fs::path& root) {
  for (fs::path folder = fs::current_path();
       folder != root && folder.has_relative_path();
       folder = folder.parent_path()) {
    if (fs::exists(folder / kMarkerFile)) return folder;
  }
  if (fs::exists(root / kMarkerFile)) return root;
  const Words found =
      split(process::output_of(
                git(root, {"ls-files", "-z", std::string("*/") + kMarkerFile})),
            '\0');
  if (found.size() > 2) {
    throw BadInput("this repository holds memolab in several folders",
                   "run it from inside one of them");
  }
  return (root / found.front().substr(0, found.front().rfind(kMarkerFile)));
}

}  // namespace

Repository::Repository() {
  if (!process::find_program("git")) throw BadInput("git is not installed");
  const process::Outcome outcome =
      process::run(git({}, {"rev-parse", "--show-toplevel"}));
  if (!outcome.succeeded()) throw BadInput("git says: " + trim(outcome.err));
  project_ = project_in(lines_of(outcome.out).at(0));
}

std::string Repository::commit_of(const std::string& revision) const {
  const process::Outcome outcome =
      process::run(git(project_, {"rev-parse", "--verify", "--end-of-options",
                                  revision + "^{commit}"}));
  if (outcome.succeeded()) return trim(outcome.out);
  const std::string said = "git says: " + trim(outcome.err);
  if (trim(process::output_of(
          git(project_, {"rev-parse", "--is-shallow-repository"}))) == "true") {
    throw BadInput(
        said + "\nThis is a shallow clone, which lacks older commits.",
        "git fetch --unshallow");
  }
  throw BadInput(said, "memolab compare HEAD~1");
}

Code Repository::code_at(const std::string& commit) const {
  // Each entry is "MODE TYPE OBJECT<tab>PATH".
  std::vector<fs::path> paths;
  process::Command fetch = git(project_, {"cat-file", "--batch=%(objectsize)"});
  for (const std::string& entry :
       list_code(project_, {"ls-tree", "-r", "-z", commit})) {
    const std::size_t tab = entry.find('\t');
    const Words fields = split(entry.substr(0, tab), ' ');
    if (fields.at(1) != "blob") continue;
    fetch.input += fields.at(2) + "\n";
    paths.emplace_back(entry.substr(tab + 1));
  }
  // Each answer is a line with the size, then the contents and a line break.
  const std::string answers = process::output_of(fetch);
  Code code;
  std::size_t at = 0;
  for (const fs::path& path : paths) {
    const std::size_t start = answers.find('\n', at) + 1;
    const std::size_t size = std::stoull(answers.substr(at, start - at));
    code[path] = answers.substr(start, size);
    at = start + size + 1;
  }
  return code;
}

Code Repository::code_of_working_tree() const {
  Code code;
  for (const std::string& path : list_code(
           project_,
           {"ls-files", "-z", "--cached", "--others", "--exclude-standard"})) {
    if (fs::is_regular_file(project_ / path))
      code[path] = read_file(project_ / path);
  }
  return code;
}

}  // namespace memolab::tracking
