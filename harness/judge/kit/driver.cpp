// The main program that the judge links with a learner's class.
//
//   driver                   Answers each "SIZE TOTAL" on standard input with
//                            a line "WINS SECONDS PEAK_BYTES".
//   driver FIRST COUNT STEP BLOCK
//                            Tries COUNT heaps, STEP apart, and prints for each
//                            BLOCK of them the first wrong heap, or 0.
//
// Its first line is "ready". It is built as a shared library, and the learner's
// names are hidden from it, so that a global called `dup` replaces nothing.
#include <fcntl.h>

#include <cstdlib>
#include <ctime>

#include "harness/process/guard.hpp"
#include "variants/nim/closed_form.hpp"

extern "C" bool memolab_ask(int size, int total);

// The linker's --wrap makes this the main function, whatever the file defines.
[[gnu::visibility("default")]] int drive(int argc,
                                         char** argv) asm("__wrap_main");

namespace {

namespace guard = memolab::process::guard;

constexpr long long kBillion = 1'000'000'000;

std::FILE* questions = nullptr;
int answers = -1;

// A library starts before the program's own globals do. Those get an empty
// standard input, and whatever they print can't pass for an answer.
[[gnu::constructor]] void prepare() {
  constexpr int kOutOfTheWay = 20;
  questions = fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, kOutOfTheWay), "r");
  answers = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, kOutOfTheWay);
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  if (std::getenv("ASAN_OPTIONS") == nullptr) guard::install();
  dprintf(answers, "ready\n");
}

long long cpu_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * kBillion + now.tv_nsec;
}

void answer_inputs() {
  bool first = true;
  for (int size = 0, total = 0;
       std::fscanf(questions, "%d %d", &size, &total) == 2; first = false) {
    const long long start = cpu_nanoseconds();
    const bool wins = memolab_ask(size, total);
    const long long spent = cpu_nanoseconds() - start;
    dprintf(answers, "%d %lld.%09lld %llu\n", wins, spent / kBillion,
            spent % kBillion, first ? guard::peak_resident_bytes() : 0);
  }
}

// `memolab check --full` proves the closed form on every heap.
void sweep_heaps(long long heap, long long count, long long step,
                 long long block) {
  while (count > 0) {
    long long wrong = 0;
    for (long long i = 0; i < block && count > 0 && wrong == 0; ++i) {
      if (memolab_ask(static_cast<int>(heap), 0) !=
          memolab::nim::ClosedForm::wins(heap)) {
        wrong = heap;
      }
      heap += step;
      --count;
    }
    dprintf(answers, "%lld\n", wrong);
  }
}

}  // namespace

int drive(int argc, char** argv) {
  if (argc == 5) {
    sweep_heaps(std::atoll(argv[1]), std::atoll(argv[2]), std::atoll(argv[3]),
                std::atoll(argv[4]));
  } else {
    answer_inputs();
  }
  _exit(0);
}
