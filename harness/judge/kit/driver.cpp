// The main program that the judge links with a learner's class.
//
//   driver                       Answers each "SIZE TOTAL" on standard input
//                                with a line "WINS SECONDS PEAK_BYTES".
//   driver FIRST LAST SIZE STEP  Tries blocks of SIZE heaps, STEP apart, and
//                                prints for each the first wrong heap, or 0.
#include <cstdlib>
#include <ctime>

#include "harness/process/guard.hpp"

extern "C" bool memolab_ask(int size, int total);

namespace {

namespace guard = memolab::process::guard;

constexpr long long kBillion = 1'000'000'000;

int answers = -1;

// Before the learner's own globals: whatever those print must not pass for an
// answer, and whatever they overflow must be named.
[[gnu::constructor(101)]] void prepare() {
  answers = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  if (std::getenv("MEMOLAB_SANITIZED") == nullptr) guard::install();
}

long long cpu_nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec * kBillion + now.tv_nsec;
}

void answer_inputs() {
  // Everything is read first, since the solution may read standard input too.
  int count = 0;
  if (std::scanf("%d", &count) != 1) return;
  int* numbers = new int[2L * count];
  for (int i = 0; i < 2 * count; ++i) {
    if (std::scanf("%d", &numbers[i]) != 1) _exit(1);
  }
  for (long i = 0; i < count; ++i) {
    const long long start = cpu_nanoseconds();
    const bool wins = memolab_ask(numbers[2 * i], numbers[2 * i + 1]);
    const long long spent = cpu_nanoseconds() - start;
    dprintf(answers, "%d %lld.%09lld %llu\n", wins, spent / kBillion,
            spent % kBillion, count == 1 ? guard::peak_resident_bytes() : 0);
  }
  delete[] numbers;
}

// `memolab check --full` proves the rule used here on every heap.
void sweep_heaps(long long first, long long last, long long size,
                 long long step) {
  for (long long block = first; block <= last; block += step) {
    long long wrong = 0;
    for (long long heap = block;
         heap < block + size && heap <= last && wrong == 0; ++heap) {
      if (memolab_ask(static_cast<int>(heap), 0) != (heap % 4 != 0))
        wrong = heap;
    }
    dprintf(answers, "%lld\n", wrong);
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 5) {
    sweep_heaps(std::atoll(argv[1]), std::atoll(argv[2]), std::atoll(argv[3]),
                std::atoll(argv[4]));
  } else {
    answer_inputs();
  }
  _exit(0);
}
