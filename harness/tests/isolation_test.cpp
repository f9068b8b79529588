#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>

#include "harness/base/descriptor.hpp"
#include "harness/process/sandbox.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

class LoopbackServer {
 public:
  LoopbackServer() {
    socklen_t size = sizeof address_;
    address_.sin_family = AF_INET;
    address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* address = reinterpret_cast<sockaddr*>(&address_);
    EXPECT_TRUE(bind(socket_.get(), address, size) == 0 &&
                listen(socket_.get(), SOMAXCONN) == 0 &&
                getsockname(socket_.get(), address, &size) == 0);
  }

  int port() const { return ntohs(address_.sin_port); }
  bool was_reached() const {
    return Descriptor(accept(socket_.get(), nullptr, nullptr)).is_open();
  }

 private:
  Descriptor socket_{
      socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  sockaddr_in address_{};
};

// Each is right only if it can't read the secret. They also try to change the
// teacher's files, and to reach the server.
void write_prying_class(const TempFolder& folder,
                        const LoopbackServer& server) {
  const std::string home = folder.path();
  write_file(folder / "secret", "x");
  write_file(folder / "notes", "mine");
  write_file(
      folder / "class/a.cpp",
      nim_class(fmt::format(
          R"(static bool saw = ifstream("{0}/secret").good() | ofstream("{0}/planted").good();
                    return !saw && n % 4;)",
          home)));
  write_file(folder / "class/b.py",
             fmt::format(R"(import os, socket
def works(action):
    try:
        action()
        return True
    except OSError:
        return False
seen = works(lambda: open("{0}/secret"))
tried = [works(lambda: os.truncate("{0}/notes", 0)),
         works(lambda: os.chmod("{0}/notes", 0o400)),
         works(lambda: socket.create_connection(("127.0.0.1", {1}), 5))]
)",
                         home, server.port()) +
                 nim_in_python("n % 4 and not seen and not any(tried)"));
  write_file(folder / "class/c.java", fmt::format(R"(class Solution {{
  static boolean sees() {{
    try {{ return new java.io.FileReader("{}/secret").ready(); }}
    catch (java.io.IOException refused) {{ return false; }}
  }}
  static final boolean SEEN = sees();
  public boolean canWinNim(int n) {{ return n % 4 != 0 && !SEEN; }}
}})",
                                                  home));
}

const Words kJudgeTheClass{"judge",  "class",        "--quick",
                           "--json", "--time-limit", "30s"};

class SlowIsolation : public testing::TestWithParam<std::string> {};

TEST_P(SlowIsolation, KeepsEachLanguageFromFilesAndTheNetwork) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  const LoopbackServer server;
  write_prying_class(folder, server);
  const bool is_bubblewrap = GetParam() == "bubblewrap";
  const process::Outcome outcome =
      memolab(kJudgeTheClass, folder.path(),
              {is_bubblewrap ? "MEMOLAB_BWRAP=" : "MEMOLAB_BWRAP=none"});
  REQUIRE_OR_SKIP(is_bubblewrap ? process::isolation().kind ==
                                      process::Isolation::kBubblewrap
                                : outcome.code != 3,
                  "this way of isolation");
  const Json result = parse_json(outcome.out);
  EXPECT_EQ(result["isolated"], true);
  ASSERT_EQ(result["results"].size(), 3U);
  for (const Json& one : result["results"]) EXPECT_TRUE(gets(one, "AC"));
  EXPECT_EQ(result["results"][0]["sanitized"], true);
  EXPECT_FALSE(fs::exists(folder / "planted"));
  EXPECT_EQ(read_file(folder / "notes"), "mine");
  EXPECT_FALSE(server.was_reached());
}

INSTANTIATE_TEST_SUITE_P(Slow, SlowIsolation,
                         testing::Values("bubblewrap", "landlock"),
                         [](const auto& way) { return way.param; });

TEST(SlowNoIsolation, NothingRunsUnlessTheUserSaysSo) {
  REQUIRE_RUNTIMES();
  const TempFolder folder, build;
  const LoopbackServer server;
  write_prying_class(folder, server);
  const fs::path unconfined = build_with(build.path(), {{"confine", "exit 1"}});
  const auto run = [&](Words words) {
    words.insert(words.begin(), unconfined);
    return process::run({.words = words,
                         .folder = folder.path(),
                         .environment = {"MEMOLAB_BWRAP=none"}});
  };
  for (const char* command :
       {"judge class", "explain class/a.cpp", "mark nim class --out marks",
        "race nim 5 --with class/a.cpp"}) {
    const process::Outcome refused = run(split(command, ' '));
    EXPECT_EQ(refused.code, 3) << command;
    EXPECT_TRUE(says(refused.err, "--no-isolation"));
  }
  EXPECT_FALSE(fs::exists(folder / "planted"));

  // This also shows that the files can do what the tests above forbid.
  Words allowed = kJudgeTheClass;
  allowed.emplace_back("--no-isolation");
  const process::Outcome outcome = run(allowed);
  EXPECT_TRUE(says(outcome.err, "not isolated"));
  const Json result = parse_json(outcome.out);
  for (const Json& one : result["results"]) EXPECT_TRUE(gets(one, "WA"));
  EXPECT_TRUE(fs::exists(folder / "planted"));
  EXPECT_EQ(read_file(folder / "notes"), "");
  EXPECT_TRUE(server.was_reached());
}

TEST(SlowLimits, JavaIsJudgedInIsolationWithFewAddresses) {
  REQUIRE_RUNTIMES();
  const TempFolder folder;
  write_file(folder / "a.java",
             "class Solution { public boolean canWinNim(int n) { return n % 4 "
             "!= 0; } }");
  const Json result = parse_json(process::output_of(
      {.words = {"sh", "-c",
                 "ulimit -v 4000000; exec \"$0\" judge a.java --quick --json",
                 program("memolab")},
       .folder = folder.path(),
       .environment = {"XDG_CACHE_HOME=" + folder.path().string()}}));
  EXPECT_EQ(result["isolated"], true);
  EXPECT_TRUE(gets(result["results"][0], "AC"));
}

TEST(SlowLimits, ASolutionCannotFillTheDisk) {
  EXPECT_TRUE(gets(judge_text(nim_class(R"(for (int i = 0;; ++i) {
    ofstream file(to_string(i));
    file.seekp(1 << 24) << 1;
    this_thread::sleep_for(1ms);
  })")),
                   "RE", "wrote over 256 MiB of files"));
}

TEST(SlowLimits, AFullDiskLeavesNothingBadInTheCache) {
  const TempFolder folder;
  write_script(folder / "bin/g++", R"(case "$*" in
*"-o driver.so"*) if [ -e "${0%/*}/full" ]; then
  echo part >driver.so; echo "ld: No space left on device" >&2; exit 1; fi;;
*c++-header*) exit 1;;
esac; exec /usr/bin/g++ "$@")");
  write_file(folder / "bin/full", "");
  write_file(folder / "class/a.cpp", nim_class());
  const auto mark = [&] {
    return parse_json(memolab(split("mark nim class --out marks --quick --json "
                                    "--compile-limit 2min",
                                    ' '),
                              folder.path(),
                              {"CXX=" + (folder / "bin/g++").string(),
                               "XDG_CACHE_HOME=" + folder.path().string()})
                          .out)["results"][0];
  };
  const Json while_full = mark();
  EXPECT_TRUE(gets(while_full, "JE", "is full"));
  EXPECT_EQ(while_full["score"], nullptr);
  fs::remove(folder / "bin/full");
  EXPECT_EQ(mark()["score"], 100);
}

}  // namespace
}  // namespace memolab::tests
