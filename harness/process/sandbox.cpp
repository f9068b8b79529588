#include "harness/process/sandbox.hpp"

#include <csignal>

#include "harness/base/environment.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/process/machine.hpp"

namespace memolab::process {
namespace {

using Paths = std::vector<fs::path>;
using Arguments = std::vector<std::string>;

constexpr const char* kInside = "/sandbox";

// Only what programs need: people keep their own work under a prefix too, as
// in /usr/src or their home folder.
void add_programs_under(const fs::path& prefix, Paths& paths) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(prefix, ignored)) {
    const std::string name = entry.path().filename();
    const bool is_needed = name == "bin" || name == "include" ||
                           name == "lib" || name == "lib64" ||
                           name == "libexec" || contains(name, "-linux-");
    if (is_needed && std::count(paths.begin(), paths.end(), entry.path()) == 0)
      paths.push_back(entry);
  }
}

Paths system_paths() {
  Paths paths{"/usr/share", "/etc/alternatives", "/etc/ld.so.cache"};
  for (const char* prefix : {"/", "/usr", "/usr/local"})
    add_programs_under(prefix, paths);
  return paths;
}

Arguments bubblewrap_arguments(const Paths& readable, const fs::path& folder) {
  Arguments words = split(
      "--unshare-all --die-with-parent --cap-drop ALL --clearenv --proc /proc "
      "--remount-ro /proc --dev /dev --remount-ro /dev",
      ' ');
  for (const fs::path& path : readable)
    words.insert(words.end(), {"--ro-bind-try", path, path});
  words.insert(words.end(),
               {"--bind", folder, kInside, "--remount-ro", "/", "--chdir",
                kInside, "--setenv", "TMPDIR", kInside});
  return words;
}

Arguments confine_arguments(const Paths& readable) {
  Arguments words{"--setenv", "TMPDIR", "."};
  for (const fs::path& path : readable)
    words.insert(words.end(), {"--read", path});
  return words;
}

Outcome run_isolated(const Isolation& way, const Paths& readable,
                     Command command) {
  const bool is_bubblewrap = way.kind == Isolation::kBubblewrap;
  Arguments words = is_bubblewrap
                        ? bubblewrap_arguments(readable, command.folder)
                        : confine_arguments(readable);
  words.insert(words.begin(), way.program);
  for (const std::string& variable : command.environment) {
    const std::size_t equals = variable.find('=');
    words.insert(words.end(), {"--setenv", variable.substr(0, equals),
                               variable.substr(equals + 1)});
  }
  command.words.insert(command.words.begin(), words.begin(), words.end());
  Outcome outcome = run(command);
  // Bubblewrap reports a signal as a shell does.
  if (is_bubblewrap && outcome.ending == Ending::kExited &&
      outcome.code > 128 && outcome.code < 128 + NSIG) {
    outcome.ending = Ending::kSignal;
    outcome.code -= 128;
  }
  return outcome;
}

// Tried on a program that needs nothing, so that a tool's own trouble can't be
// taken for the sandbox's.
std::string why_it_fails(const Isolation& way) {
  if (!find_program(way.program)) return "it is not installed";
  const TempFolder folder;
  const Outcome trial =
      run_isolated(way, system_paths(),
                   {.words = {"/bin/sh", "-c", ":"},
                    .limits = {.cpu = Seconds(10), .idle = Seconds(10)},
                    .folder = folder.path()});
  if (trial.succeeded()) return "";
  return trial.err.empty() ? "it fails" : lines_of(trial.err).front();
}

Isolation find_isolation() {
  Isolation bubblewrap{Isolation::kBubblewrap,
                       variable("MEMOLAB_BWRAP", "bwrap")};
  const std::string why_not_bubblewrap = why_it_fails(bubblewrap);
  if (why_not_bubblewrap.empty()) return bubblewrap;
  Isolation landlock{
      Isolation::kLandlock,
      this_program().parent_path().parent_path() / "libexec/memolab/confine"};
  const std::string why_not_landlock = why_it_fails(landlock);
  if (why_not_landlock.empty()) return landlock;
  return {.why_none = "neither bubblewrap (" + why_not_bubblewrap +
                      ") nor Landlock (" + why_not_landlock + ") works here"};
}

}  // namespace

const Isolation& isolation() {
  static const Isolation kFound = find_isolation();
  return kFound;
}

Sandbox::Sandbox(const fs::path& tool, const std::vector<fs::path>& also)
    : readable_(system_paths()),
      path_(tool.parent_path().string() + ":/usr/bin:/bin") {
  for (const fs::path& program : {tool, fs::canonical(tool)})
    add_programs_under(program.parent_path().parent_path(), readable_);
  for (const fs::path& folder : also) {
    if (!folder.empty()) readable_.push_back(folder);
  }
}

Outcome Sandbox::run(Command command) const {
  command.ignores_settings = true;
  command.environment.emplace_back("LC_ALL=C");
  Outcome outcome;
  if (isolation().kind != Isolation::kNone) {
    command.environment.push_back("PATH=" + path_);
    outcome = run_isolated(isolation(), readable_, command);
  } else {
    command.environment.push_back("TMPDIR=" + command.folder.string());
    if (command.words[0].starts_with("./"))
      command.words[0] = command.folder / command.words[0];
    outcome = process::run(command);
  }
  if (!outcome.succeeded() &&
      (contains(outcome.err, "No space left on device") ||
       contains(outcome.err, "Disk quota exceeded"))) {
    throw CannotWork("the temporary folder, " +
                         command.folder.parent_path().string() + ", is full",
                     "make room there, or set TMPDIR to another");
  }
  return outcome;
}

}  // namespace memolab::process
