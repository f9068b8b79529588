#include "harness/process/sandbox.hpp"

#include <csignal>

#include "harness/base/environment.hpp"
#include "harness/base/text.hpp"

namespace memolab::process {
namespace {

constexpr const char* kInside = "/sandbox";

constexpr const char* kAppArmorRemedy =
    ". The usual cause is AppArmor, which since Ubuntu 24.04 forbids the "
    "namespaces that bubblewrap needs. To allow them, install the package "
    "apparmor-profiles, copy "
    "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict to "
    "/etc/apparmor.d, and run `sudo systemctl reload apparmor`";

bool is_apparmors_doing(const std::string& complaint) {
  return contains(complaint, "RTM_NEWADDR") ||
         read_if_present(
             "/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
             .starts_with('1');
}

void show(std::vector<std::string>& words, const fs::path& path) {
  words.insert(words.end(), {"--ro-bind-try", path, path});
}

// A toolchain may live in the home folder, so only its own parts are shown.
void show_toolchain(std::vector<std::string>& words, const fs::path& tool) {
  const fs::path prefix = tool.parent_path().parent_path();
  if (prefix == "/" || prefix.string().starts_with("/usr")) return;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(prefix, ignored)) {
    const std::string name = entry.path().filename();
    if (name == "bin" || name == "include" || name == "lib" ||
        name == "lib64" || name == "libexec" || contains(name, "-linux-")) {
      show(words, entry.path());
    }
  }
}

}  // namespace

Sandbox::Sandbox(const fs::path& tool, const std::vector<fs::path>& also)
    : path_(tool.parent_path().string() + ":/usr/bin:/bin") {
  const auto bwrap = find_program(variable("MEMOLAB_BWRAP", "bwrap"));
  if (!bwrap) {
    why_not_isolated_ = "bubblewrap is not installed";
    return;
  }
  prefix_ = {*bwrap,         "--unshare-all", "--die-with-parent",
             "--cap-drop",   "ALL",           "--clearenv",
             "--proc",       "/proc",         "--remount-ro",
             "/proc",        "--dev",         "/dev",
             "--remount-ro", "/dev"};
  for (const char* path : {"/usr", "/bin", "/lib", "/lib64",
                           "/etc/alternatives", "/etc/ld.so.cache"}) {
    show(prefix_, path);
  }
  for (const fs::path& folder : also) {
    if (!folder.empty()) show(prefix_, folder);
  }
  show_toolchain(prefix_, tool);
  show_toolchain(prefix_, fs::canonical(tool));

  const TempFolder folder;
  const Outcome trial =
      run({.words = {tool, "--version"},
           .limits = {.cpu = Seconds(10), .idle = Seconds(10)},
           .folder = folder.path()});
  if (trial.succeeded()) return;
  const std::string complaint = trim(trial.err.substr(0, trial.err.find('\n')));
  why_not_isolated_ = "bubblewrap does not work here (" + complaint + ")";
  if (is_apparmors_doing(complaint)) why_not_isolated_ += kAppArmorRemedy;
}

Outcome Sandbox::run(Command command) const {
  command.ignores_settings = true;
  command.environment.emplace_back("LC_ALL=C");
  if (!why_not_isolated_.empty()) {
    command.environment.push_back("TMPDIR=" + command.folder.string());
    if (command.words[0].starts_with("./"))
      command.words[0] = command.folder / command.words[0];
    return process::run(command);
  }
  std::vector<std::string> words = prefix_;
  words.insert(words.end(), {"--bind", command.folder, kInside, "--remount-ro",
                             "/", "--chdir", kInside, "--setenv", "TMPDIR",
                             kInside, "--setenv", "PATH", path_});
  for (const std::string& variable : command.environment) {
    const std::size_t equals = variable.find('=');
    words.insert(words.end(), {"--setenv", variable.substr(0, equals),
                               variable.substr(equals + 1)});
  }
  command.words.insert(command.words.begin(), words.begin(), words.end());
  Outcome outcome = process::run(command);
  // Bubblewrap reports a signal as a shell does.
  if (outcome.ending == Ending::kExited && outcome.code > 128 &&
      outcome.code < 128 + NSIG) {
    outcome.ending = Ending::kSignal;
    outcome.code -= 128;
  }
  return outcome;
}

}  // namespace memolab::process
