// The counter: hands over to the one that holds the variant asked for.
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>

#include "harness/input/worker_name.hpp"

int main(int argc, char** argv) {
  std::array<char, PATH_MAX> own{};
  if (argc < 3 || readlink("/proc/self/exe", own.data(), own.size() - 1) < 0) {
    std::fputs("error: this program is run by memolab\n", stderr);
    return 2;
  }
  std::string counter = own.data();
  counter.erase(counter.rfind('/') + 1) +=
      memolab::worker_name("counter", argv[2]);
  execv(counter.c_str(), argv);
  std::fprintf(stderr, "error: this build has no solver %s\n", argv[2]);
  return 2;
}
