// confine [--read PATH | --setenv NAME VALUE]... PROGRAM [ARGUMENT]...
//
// Runs the program, confined to the current folder, with no variables but
// those given.
#include <sys/prctl.h>
#include <unistd.h>

#include <cstdio>
#include <span>
#include <string_view>

#include "harness/process/confine/confine.hpp"

namespace memolab::process::confine {
namespace {

void run(std::span<char*> words) {
  using namespace std::string_view_literals;
  std::vector<std::string> readable, variables;
  while (true) {
    if (words.size() > 2 && words[0] == "--read"sv) {
      readable.emplace_back(words[1]);
      words = words.subspan(2);
    } else if (words.size() > 3 && words[0] == "--setenv"sv) {
      variables.push_back(std::string(words[1]) + "=" + words[2]);
      words = words.subspan(3);
    } else {
      break;
    }
  }
  std::vector<char*> environment(variables.size() + 1);
  for (std::size_t i = 0; i < variables.size(); ++i)
    environment[i] = variables[i].data();

  // Orphans stay its descendants, where the judge counts what they use.
  require(prctl(PR_SET_CHILD_SUBREAPER, 1) == 0 &&
              prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0,
          "prctl");
  restrict_files(readable);
  restrict_system_calls();
  require(execve(words[0], words.data(), environment.data()) == 0, words[0]);
}

}  // namespace
}  // namespace memolab::process::confine

int main(int argc, char** argv) {
  try {
    if (argc > 1) memolab::process::confine::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 1;
}
