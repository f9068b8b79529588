#include "harness/tracking/baseline.hpp"

#include <fmt/format.h>

#include "harness/catalog/inputs.hpp"
#include "harness/measure/replies.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

TEST(Baseline, ComparesACountOnlyUnderTheSameVersions) {
  const tracking::Baseline old{
      {{"boost", "1.81"}},
      {{"nim/hash_memo/boost", "9", {{"calls", 5}, {"allocations", 5}}},
       {"nim/hash_memo/std",
        "9",
        {{"allocations", 5}, {"instructions", 10000}}}}};
  tracking::Baseline now = old;
  now.toolchain["boost"] = "1.99";
  now.entries[0].counts["allocations"] = 6;
  now.entries[1].counts["instructions"] = 10050;
  EXPECT_FALSE(audit(old, now).needs_accepting());
  EXPECT_EQ(audit(old, now).items[0].not_comparable, Words{"allocations"});
  now.entries[0].counts["calls"] = 6;
  now.entries[1].counts["instructions"] = 10200;
  EXPECT_TRUE(says(as_text(audit(old, now), false), "calls 5 → 6 (+20%)"));
  EXPECT_EQ(audit(old, now).items[1].status, "changed");
}

TEST(Baseline, TheFirstFormatOpensWhole) {
  const fs::path stored = fixture("formats/baseline_1.json");
  EXPECT_EQ(baseline_text(tracking::read_baseline(stored)), read_file(stored));
}

TEST(SlowBaseline, AChangeFailsUntilItIsAccepted) {
  const TempFolder folder;
  const fs::path file = folder / "results/baseline.json";
  write_file(file, replace_all(read_file(fixture("formats/baseline_1.json")),
                               "\"calls\": 10575", "\"calls\": 10000"));
  // A build that lists few solvers is counted in seconds.
  const fs::path few = build_with(
      folder.path(),
      {{"about",
        R"("$real/about" | /bin/grep -P '^(commit|tool)|/array_memo\t')"}});
  const auto counts = [&](Words words, const Words& environment = {}) {
    words.insert(words.begin(), {few, "counts"});
    return process::run(
        {.words = words, .folder = folder.path(), .environment = environment});
  };
  const process::Outcome before = counts({});
  EXPECT_EQ(before.code, 1);
  EXPECT_TRUE(says(before.out, "calls 10,000 → 10,575"));
  write_file(folder / ".valgrindrc", "--no-such-option");
  EXPECT_EQ(counts({"--accept"}, {"VALGRIND_OPTS=--nor-this",
                                  "HOME=" + folder.path().string()})
                .code,
            0);
  EXPECT_EQ(counts({}).code, 0);

  // Accepting where Callgrind is missing keeps what it counted.
  const std::string accepted = read_file(file);
  EXPECT_EQ(counts({"--accept"}, {"PATH=/nowhere"}).code, 0);
  EXPECT_EQ(read_file(file), accepted);
  REQUIRE_OR_SKIP(process::find_program("valgrind"), "Valgrind");
  EXPECT_TRUE(says(accepted, "\"instructions\""));
}

TEST(SlowBaseline, TheTimedBuildMakesEveryCallThatIsCounted) {
  REQUIRE_OR_SKIP(process::find_program("valgrind"), "Valgrind");
  const tracking::CountsByName counts =
      tracking::take_counts({"nim/naive_recursion", heap(32)}, true)
          .values.at(0);
  EXPECT_GT(counts.at("instructions"), 2 * counts.at("calls"));
}

#ifdef __x86_64__
TEST(SlowCounts, AreTheSameOnEveryInstructionSet) {
  REQUIRE_OR_SKIP(process::find_program("qemu-x86_64"), "qemu-user");
  for (const auto& [solver, size] : {std::pair{"edit_distance/wavefront", 500},
                                     {"edit_distance/adaptive", 500},
                                     {"can_i_win/bit_parallel", 16}}) {
    const Input input = input_of_size(catalog::problem_of(solver), size);
    const measure::Counts native = profile_of(solver, input).counts;
    ASSERT_GT(native.states, 0U);
    for (const char* cpu : {"core2duo", "Westmere", "Haswell"}) {
      const auto emulated = solutions::solution_of(
          solver, {.wrapper = {"qemu-x86_64", "-cpu", cpu}});
      EXPECT_EQ(solutions::count(*emulated, {{input}}).values.at(0).counts,
                native)
          << solver << " " << cpu;
    }
  }
}
#endif

}  // namespace
}  // namespace memolab::tests
