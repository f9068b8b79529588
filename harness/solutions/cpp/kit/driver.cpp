// The main program that the judge links with a learner's class. It answers each
// line of standard input as harness/input/wire.hpp says: with the answer and
// its cost or, given the argument "sums", with the sum of a range's answers.
//
// Its first line is "ready". It is built as a shared library, and the learner's
// names are hidden from it, so that a global called `dup` replaces nothing.
#include "harness/solutions/cpp/kit/driver.h"

#include <fcntl.h>

#include <cstring>

#include "harness/input/wire.hpp"
#include "harness/process/guard.hpp"

#pragma weak memolab_ask_number
#pragma weak memolab_start_probes
#pragma weak memolab_report_probes

// The linker's --wrap makes this the main function, whatever the file defines.
[[gnu::visibility("default")]] int drive(int argc,
                                         char** argv) asm("__wrap_main");

namespace {

namespace guard = memolab::process::guard;
namespace wire = memolab::wire;

std::FILE* questions = nullptr;
std::FILE* answers = nullptr;
wire::Reader* question = nullptr;
long long nanoseconds = 0;
char** probe_settings = nullptr;

void send(std::string_view part) {
  std::fwrite(part.data(), 1, part.size(), answers);
}

void end_line() {
  send("\n");
  std::fflush(answers);
}

// A library starts before the program's own globals do. Those get an empty
// standard input, and whatever they print can't pass for an answer.
[[gnu::constructor]] void prepare() {
  constexpr int kOutOfTheWay = 20;
  questions = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, kOutOfTheWay), "r");
  answers = fdopen(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, kOutOfTheWay), "w");
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  if (std::getenv("ASAN_OPTIONS") == nullptr) guard::install();
  send("ready");
  end_line();
}

}  // namespace

long long memolab_take_number() { return question->number(); }

// No larger than the text, so that a sanitizer sees a read beyond it.
char* memolab_take_text() {
  auto* text = static_cast<char*>(std::calloc(question->text_length() + 1, 1));
  question->text(text);
  return text;
}

void memolab_start() {
  const auto setting = [](int i) {
    return std::atoll(std::strchr(probe_settings[i], '=') + 1);
  };
  if (probe_settings != nullptr)
    memolab_start_probes(setting(0), setting(1), setting(2));
  nanoseconds = guard::cpu_nanoseconds();
}

void memolab_stop() {
  nanoseconds = guard::cpu_nanoseconds() - nanoseconds;
  if (probe_settings != nullptr) memolab_report_probes();
}

void memolab_put_word(const char* word) { send(word); }
void memolab_end_line() { end_line(); }
void memolab_put_number(long long number) { wire::put_number(number, send); }
void memolab_put_length(long long length) { wire::put_length(length, send); }
void memolab_put_text(const char* text, unsigned long length) {
  wire::put_text({text, length}, send);
}

int drive(int argc, char** argv) {
  const std::string_view mode = argc > 1 ? argv[1] : "";
  if (mode == "count") probe_settings = argv + 2;
  char* line = nullptr;
  std::size_t room = 0;
  for (bool first = true; getline(&line, &room, questions) > 0; first = false) {
    wire::Reader reader(line);
    question = &reader;
    if (mode == "sums") {
      const long long from = reader.number();
      wire::put_sum(from, reader.number(), memolab_ask_number, send);
    } else {
      memolab_ask();
      std::fflush(stdout);
      const auto peak = first ? guard::peak_resident_bytes() : 0;
      if (mode != "count") wire::put_cost(nanoseconds, peak, send);
    }
    end_line();
  }
  _exit(0);
}
