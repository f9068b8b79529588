#include <csignal>
#include <thread>

#include "harness/process/child.hpp"
#include "harness/process/usage.hpp"
#include "harness/process/verdict.hpp"
#include "harness/tests/support.hpp"

namespace memolab::tests {
namespace {

using process::Ending;

process::Outcome shell(const std::string& script,
                       const process::Limits& limits = {}) {
  return process::run({.words = {"sh", "-c", script}, .limits = limits});
}

// A killed process may take a moment to go, and may linger as a zombie.
bool soon_gone(const std::string& pid) {
  for (int i = 0; i < 500; ++i) {
    const std::string stat = read_if_present("/proc/" + trim(pid) + "/stat");
    if (stat.empty() || contains(stat, ") Z")) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

TEST(Runner, PassesInputOutputAndStatus) {
  const std::string input(1 << 20, 'x');
  const process::Outcome outcome =
      process::run({{"sh", "-c", "cat; echo oops >&2; exit 7"}, input});
  EXPECT_EQ(outcome.out, input);
  EXPECT_EQ(outcome.err, "oops\n");
  EXPECT_EQ(process::failure_of(outcome, {}).cause,
            "exited early with status 7");
  EXPECT_THROW(process::run({{"no-such-program"}}), CannotWork);
}

TEST(Runner, TellsTheLimitsApart) {
  EXPECT_EQ(shell("while :; do :; done", {.cpu = Seconds(0.1)}).ending,
            Ending::kTimeLimit);
  EXPECT_EQ(shell("(while :; do :; done) & wait", {.cpu = Seconds(0.1)}).ending,
            Ending::kTimeLimit);
  EXPECT_EQ(shell("sleep 100", {.idle = Seconds(0.1)}).ending,
            Ending::kIdleLimit);
  EXPECT_EQ(shell("yes", {.output = kMiB}).ending, Ending::kOutputLimit);
  EXPECT_EQ(
      shell("x=x; while :; do x=$x$x; done", {.memory = 64 * kMiB}).ending,
      Ending::kMemoryLimit);
  EXPECT_EQ(shell("for i in 1 2 3 4; do sleep 9 & done; wait", {.processes = 3})
                .ending,
            Ending::kProcessLimit);
  EXPECT_TRUE(says(process::failure_of(shell("kill -SEGV $$"), {}).cause,
                   "segmentation fault"));
}

TEST(Runner, WaitingForACoreIsNotTime) {
  std::atomic<bool> finished = false;
  std::vector<std::jthread> rivals(5);
  for (std::jthread& rival : rivals) {
    rival = std::jthread([&] {
      process::run({.words = {"sh", "-c", "while :; do :; done"},
                    .one_core = true,
                    .on_tick = [&](auto& /*so_far*/) { return !finished; }});
    });
  }
  // Sharing one core six ways, it passes both limits by the clock on the wall.
  const process::Outcome outcome = process::run(
      {.words = {"sh", "-c", "while :; do :; done"},
       .limits = {.cpu = Seconds(0.6), .idle = Seconds(0.3)},
       .one_core = true,
       .on_tick = [](auto& so_far) { return so_far.cpu < Seconds(0.2); }});
  finished = true;
  EXPECT_EQ(outcome.ending, Ending::kStopped);
}

TEST(Runner, LeavesNoProcessBehind) {
  EXPECT_TRUE(soon_gone(shell("sleep 100 & echo $!").out));
  EXPECT_TRUE(soon_gone(
      shell("setsid sleep 100 & echo $!; wait", {.idle = Seconds(0.2)}).out));
}

TEST(Runner, CtrlCRemovesChildrenAndTemporaryFiles) {
  const TempFolder folder;
  fs::create_directory(folder / "tmp");
  write_file(folder / "slow.cpp", "class Solution {};");
  // A compiler that says who it is, and then has its caller interrupted.
  write_script(folder / "c++", "echo $$ > '" + (folder / "pid").string() +
                                   "'; kill -INT $PPID; exec sleep 100");
  const process::Outcome outcome =
      memolab({"judge", "slow.cpp"}, folder.path(),
              {"TMPDIR=" + (folder / "tmp").string(), "CXX=./c++"});
  EXPECT_EQ(outcome.ending, Ending::kSignal);
  EXPECT_EQ(outcome.code, SIGINT);
  EXPECT_TRUE(soon_gone(read_file(folder / "pid")));
  EXPECT_TRUE(fs::is_empty(folder / "tmp"));
}

TEST(Runner, OurOwnMemoryIsNeverTakenForAChilds) {
  const std::string held(64 * kMiB, 'x');
  for (int i = 0; i < 20; ++i) {
    const process::Child child({{"sleep", "10"}});
    ASSERT_LT(process::usage_of(child.pid()).resident, held.size());
  }
}

}  // namespace
}  // namespace memolab::tests
