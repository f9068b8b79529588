// scripts/setup and the browser tests' own set-up, on stand-ins for Ubuntu.
#include <fmt/format.h>

#include "harness/tests/judge_support.hpp"

namespace memolab::tests {
namespace {

// A checkout on a system where nothing is installed. Its programs only note
// what they were asked to do.
class SetupScript : public testing::Test {
 protected:
  void SetUp() override {
    if (!process::find_program("dpkg")) GTEST_SKIP() << "it needs dpkg";
    fs::create_directories(checkout_ / "scripts");
    fs::copy(source_folder() / "scripts/setup", checkout_ / "scripts");
    path_ = path_with(bin_, {"bash", "env", "sed", "awk", "dpkg", "dirname",
                             "cat", "rm", "touch", "mkdir"});
    add_program("dpkg-query", "exit 1");
    add_program("apt-get");
    add_program("npm");
    write_script(bin_ / "sudo", "exec \"$@\"");
  }

  void add_program(const std::string& name, const std::string& body = "") {
    write_script(bin_ / name,
                 body.empty() ? "echo " + name + " \"$@\" >>asked" : body);
  }

  // The cases of a shell's `case`, for the packages that are not at 99.
  void offer(const std::string& cases) {
    add_program("apt-cache", "case $2 in " + cases +
                                 " *) v=99;; esac; printf '%s:\\n Candidate: "
                                 "%s\\n' $2 $v another 99");
  }

  process::Outcome run(const std::string& group) {
    return process::run({.words = {checkout_ / "scripts/setup", group},
                         .environment = {path_, "CI=1"},
                         .ignores_settings = true});
  }

  std::string asked() { return read_if_present(checkout_ / "asked"); }

  static constexpr auto kUbuntu22 =
      "cmake) v=3.22.1-1ubuntu1;; libboost-dev) v=1.74.0.3ubuntu7;; "
      "libboost1.81-dev|chromium) v='(none)';;";

  const TempFolder checkout_, bin_;
  std::string path_;
};

TEST_F(SetupScript, OnUbuntu22InstallsNothingAndSaysWhatToDo) {
  offer(kUbuntu22);
  const process::Outcome outcome = run("build");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_TRUE(says(outcome.err, "cmake is 3.22.1-1ubuntu1 here, and 3.25 is"));
  EXPECT_TRUE(says(outcome.err, "libboost-dev is 1.74"));
  EXPECT_TRUE(says(outcome.err, "Install Miniforge or micromamba"));
  EXPECT_EQ(asked(), "");
}

TEST_F(SetupScript, LooksAtTheVersionsAgainOnceAptHasItsLists) {
  offer(std::string("$([ -e asked ] || echo '*')) v='(none)';; ") + kUbuntu22);
  EXPECT_EQ(run("build").code, 3);
  EXPECT_EQ(asked(), "apt-get update -qq\n");
}

TEST_F(SetupScript, OnUbuntu22GoesOnWithCondaAndOnlyOnce) {
  offer(kUbuntu22);
  add_program("mamba", "echo mamba \"$@\" >>asked; mkdir -p build/conda");
  EXPECT_EQ(run("build").code, 0);
  EXPECT_EQ(run("test").code, 0);
  EXPECT_EQ(asked(),
            fmt::format(
                "mamba env create --quiet --prefix {} --file environment.yml\n",
                (checkout_ / "build/conda").string()));
}

TEST_F(SetupScript, OnUbuntu24DoesNotAskForTheSnap) {
  offer("libboost1.81-dev|chromium) v='(none)';;");
  add_program("dpkg-query", "[ $3 != chromium ] && echo installed 99");
  const process::Outcome outcome = run("test");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_TRUE(says(outcome.err, "going on without chromium"));
  EXPECT_EQ(asked(), "");
}

TEST_F(SetupScript, OnDebian12TakesTheNewerBoost) {
  offer("libboost-dev) v=1.74.0.3;; libboost1.81-dev) v=1.81.0-5;;");
  EXPECT_EQ(run("build").code, 0);
  EXPECT_TRUE(says(asked(), "git libboost1.81-dev libabsl-dev"));
}

TEST(BrowserTests, AreSkippedWithTheReasonIfTheBrowserIsOfNoUse) {
  REQUIRE_OR_SKIP(fs::exists(source_folder() / "node_modules/playwright-core"),
                  "npm's packages");
  const TempFolder folder;
  write_script(folder / "snap", "exit 1");
  const auto start = [&](const std::string& in_ci) {
    return process::run(
        {.words = {"node",
                   source_folder() / "harness/tests/browser/support.js"},
         .environment = {"CHROMIUM=" + (folder / "snap").string(),
                         "CI=" + in_ci}});
  };
  const process::Outcome outcome = start("");
  EXPECT_EQ(outcome.code, 77);
  EXPECT_TRUE(says(outcome.err, "snap can't open a file"));
  EXPECT_EQ(start("1").code, 1);
}

}  // namespace
}  // namespace memolab::tests
