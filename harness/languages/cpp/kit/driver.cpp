// The main program that the judge links with a learner's class. It answers each
// line of standard input as harness/input/wire.hpp says: with the answer and
// its cost or, given the argument "sums", with the sum of a range's answers.
//
// Its first line is "ready". It is built as a shared library, and the learner's
// names are hidden from it, so that a global called `dup` replaces nothing.
#include "harness/languages/cpp/kit/driver.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>
#include <unordered_map>
#include <utility>

#include "harness/input/wire.hpp"
#include "harness/process/guard.hpp"

#pragma weak memolab_ask_number
#pragma weak memolab_signature
[[gnu::weak]] void memolab_start_probes(long long, long long, long long);
[[gnu::weak]] void memolab_report_probes();

// The linker's --wrap makes this the main function, whatever the file defines.
[[gnu::visibility("default")]] int drive(int argc,
                                         char** argv) asm("__wrap_main");

namespace {

namespace guard = memolab::process::guard;
namespace wire = memolab::wire;

std::FILE* questions = nullptr;
std::FILE* answers = nullptr;
wire::Reader* question = nullptr;

// Of one call. A child process shares it with its parent.
struct Cost {
  long long nanoseconds = 0;
  unsigned long long peak = 0;
};
Cost* cost = nullptr;

// What a probed build has done since the start.
struct Work {
  long long steps = 0, most_steps = -1ULL >> 1;
  long long allocations = 0, allocated = 0, held = 0, most_held = 0;
  const char *top_of_stack = nullptr, *deepest = nullptr;
} work;
char** probe_settings = nullptr;

void send(std::string_view part) {
  std::fwrite(part.data(), 1, part.size(), answers);
}

void end_line() {
  send("\n");
  std::fflush(answers);
}

// Does the work in a copy of this process. If that fails, so does this.
template <class Task>
void in_a_copy(const Task& task) {
  const pid_t child = fork();
  if (child == 0) {
    close(fileno(questions));  // Or its exit would rewind ours.
    task();
    _exit(0);
  }
  int status = 1 << 8;
  waitpid(child, &status, 0);
  if (WIFSIGNALED(status)) {
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
  }
  if (status != 0) _exit(WEXITSTATUS(status));
}

int unnamed_file() {
  std::string name = "streamXXXXXX";
  const int file = mkstemp(name.data());
  unlink(name.c_str());
  return file;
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
  cost = static_cast<Cost*>(mmap(nullptr, sizeof(Cost), PROT_READ | PROT_WRITE,
                                 MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  send("ready");
  end_line();
}

}  // namespace

int memolab_is_counting = 0;

long long memolab_take_number() { return question->number(); }

// No larger than the text, so that a sanitizer sees a read beyond it.
char* memolab_take_text() {
  auto* text = static_cast<char*>(std::calloc(question->text_length() + 1, 1));
  question->text(text);
  return text;
}

double memolab_take_real() { return question->real(); }

int memolab_take_null() {
  if (!question->at_literal()) return 0;
  question->field();
  return 1;
}

void memolab_start() {
  const auto setting = [](int i) {
    return std::atoll(std::strchr(probe_settings[i], '=') + 1);
  };
  if (probe_settings != nullptr) {
    memolab_is_counting = 1;
    if (memolab_start_probes != nullptr)
      memolab_start_probes(setting(0), setting(1), setting(3));
    work = {};
    work.most_steps = setting(2);
    work.top_of_stack = work.deepest =
        static_cast<char*>(__builtin_frame_address(0));
  }
  cost->nanoseconds = guard::cpu_nanoseconds();
}

void memolab_stop() {
  cost->nanoseconds = guard::cpu_nanoseconds() - cost->nanoseconds;
  if (probe_settings == nullptr) return;
  const Work done = std::exchange(work, {});
  if (memolab_report_probes != nullptr) memolab_report_probes();
  wire::put_formatted(send, "allocated %lld %lld\n", done.allocated,
                      done.allocations);
  wire::put_formatted(send, "work %lld %lld %lld", done.steps,
                      done.most_held + (done.top_of_stack - done.deepest),
                      cost->nanoseconds);
  end_line();
}

// The compiler calls this in each block of a probed build.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::visibility("default")]] void __sanitizer_cov_trace_pc() {
  work.deepest = std::min<const char*>(
      work.deepest, static_cast<char*>(__builtin_frame_address(0)));
  if (++work.steps < work.most_steps) return;
  send("cut");
  end_line();
  _exit(1);
}

void memolab_note_heap(long long bytes) {
  constexpr int kBytesInAStep =
      8;  // They will be filled, and not by counted code.
  work.most_held = std::max(work.most_held, work.held += bytes);
  if (bytes < 0) return;
  ++work.allocations;
  work.allocated += bytes;
  work.steps += bytes / kBytesInAStep;
}

void** memolab_memo_at(const char* key, unsigned long length) {
  static auto& memo = *new std::unordered_map<std::string, void*>();
  return &memo[{key, length}];
}

// A second text on the line is the program's argument.
void memolab_run_program(int (*program)(int, char**)) {
  char *text = memolab_take_text(),
       *argument = question->at_text() ? memolab_take_text() : nullptr;
  const int in = unnamed_file(), out = unnamed_file();
  if (pwrite(in, text, std::strlen(text), 0) < 0) _exit(1);
  in_a_copy([&] {
    dup2(in, STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    std::atexit([] {
      memolab_stop();
      rusage used{};  // Under Landlock a copy can't read its own status.
      getrusage(RUSAGE_SELF, &used);
      cost->peak = used.ru_maxrss * 1024ULL;
    });
    memolab_start();
    std::string name = "program";
    std::array<char*, 3> words{name.data(), argument, nullptr};
    std::exit(program(argument != nullptr ? 2 : 1, words.data()));
  });
  std::string printed(lseek(out, 0, SEEK_END), ' ');
  if (pread(out, printed.data(), printed.size(), 0) < 0) _exit(1);
  wire::put_text(printed, send);
  close(in);
  close(out);
  std::free(text);
  std::free(argument);
}

void memolab_put_real(double number) {
  const bool is_whole =
      std::abs(number) < 1e12 &&
      number == static_cast<double>(static_cast<long long>(number));
  wire::put_formatted(send, is_whole ? "~%.1f " : "~%.12g ", number);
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
  if (mode == "signature") {
    memolab_signature();
    end_line();
  }
  char* line = nullptr;
  std::size_t room = 0;
  for (bool first = true; getline(&line, &room, questions) > 0; first = false) {
    wire::Reader reader(line);
    question = &reader;
    if (mode == "sums") {
      const long long from = reader.number();
      wire::put_sum(from, reader.number(), memolab_ask_number, send);
    } else if (mode == "count") {
      in_a_copy([] {
        memolab_ask();
        std::fflush(answers);
      });
    } else {
      memolab_ask();
      std::fflush(stdout);
      const auto own_peak = first ? guard::peak_resident_bytes() : 0;
      wire::put_cost(cost->nanoseconds, std::max(own_peak, cost->peak), send);
    }
    end_line();
  }
  _exit(0);
}
