#include "harness/languages/java/java.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "harness/base/environment.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/cache.hpp"
#include "harness/languages/cpp/bodies.hpp"
#include "harness/languages/cpp/mask.hpp"
#include "harness/languages/java/helpers.hpp"
#include "harness/languages/runtime.hpp"
#include "harness/languages/starter/spelling.hpp"

namespace memolab::languages {
namespace {

constexpr const char* kJdkHint =
    "apt install default-jdk-headless, for a JDK 17 or later";

// Only a JDK has javac, and its own java is beside it.
fs::path find_javac() {
  for (const std::string& name :
       {variable("JAVA_HOME", "/nowhere") + "/bin/javac",
        std::string("javac")}) {
    const auto javac = process::find_program(name);
    if (javac &&
        process::find_program(fs::canonical(*javac).replace_filename("java")))
      return fs::canonical(*javac);
  }
  throw CannotWork("there is no JDK on the PATH or in JAVA_HOME", kJdkHint);
}

// Debian keeps a JDK's settings in /etc, and conda its libraries further up.
std::vector<fs::path> folders_of_jdk(const fs::path& home) {
  std::vector<fs::path> folders{home};
  if (home.filename() == "jvm") folders.push_back(home.parent_path());
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator("/etc", missing)) {
    if (entry.path().filename().string().starts_with("java"))
      folders.push_back(entry);
  }
  return folders;
}

std::string java_declaration(const Problem& problem) {
  return declaration_in(java_form(), problem);
}

int version_of_jdk(const fs::path& home) {
  int version = 0;
  RE2::PartialMatch(read_if_present(home / "release"), R"(JAVA_VERSION="(\d+))",
                    &version);
  return version;
}

std::vector<Novelty> java_novelties() {
  const auto since = [](int jdk, const char* pattern) {
    return Novelty{
        pattern, jdk,
        fmt::format("it needs JDK {}, and the one here is older.", jdk)};
  };
  return {
      since(
          21,
          R"(symbol: method ((get|add|remove|put)(First|Last)|(first|last|pollFirst|pollLast)Entry|reversed|clamp|ceil(Div|Mod)|new(Linked)?Hash(Map|Set)|repeat)\(|switch.* preview feature|Sequenced\w+)"),
      since(
          25,
          R"(preview feature|'_' is a keyword|symbol: variable IO\b|Gatherer)")};
}

// A virtual machine reserves far more addresses than it uses, and must start
// under `ulimit -v` too.
Words modest_machine() {
  return {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx1g",
          "-XX:CompressedClassSpaceSize=64m", "-XX:ReservedCodeCacheSize=64m"};
}

constexpr const char* kFewArenas = "MALLOC_ARENA_MAX=2";

std::string compiled_kit(const process::Sandbox& sandbox,
                         const fs::path& javac) {
  const Kit sources{
#include "generated/kit_java.inc"
  };
  const TempFolder folder;
  Cache(javac, fmt::format("{}", sources))
      .fetch("kit.jar", folder / "kit.jar", [&] {
        lay_out(sources, folder.path());
        // Joining strings the old way spares each run 30 ms.
        Words compile{javac, "-XDstringConcat=inline", "-d", "classes"};
        for (const auto& [path, text] : sources) compile.push_back(path);
        for (Words words : {compile, Words{javac.parent_path() / "jar", "c0f",
                                           "kit.jar", "-C", "classes", "."}}) {
          for (const std::string& option : modest_machine())
            words.insert(words.begin() + 1, "-J" + option);
          const process::Outcome outcome = sandbox.run(
              {.words = words,
               .limits = process::judge_limits(Seconds(60), 2 * kGiB),
               .folder = folder.path(),
               .environment = {kFewArenas}});
          if (!outcome.succeeded())
            throw CannotWork(javac.string() +
                                 " can't make the judge's own program: " +
                                 first_complaint(outcome),
                             kJdkHint);
        }
      });
  return read_file(folder / "kit.jar");
}

Runtime set_up_java() {
  constexpr Bytes kYoungObjects = 24 * kMiB;  // Garbage, mostly.
  const fs::path javac = find_javac();
  const fs::path home = javac.parent_path().parent_path();
  const process::Sandbox sandbox(javac, folders_of_jdk(home));
  const auto java = [=](const Words& options) {
    Words words = modest_machine();
    words.insert(words.begin(), {home / "bin/java", "-Dfile.encoding=UTF-8"});
    words.insert(words.end(), options.begin(), options.end());
    return words;
  };
  return {
      .sandbox = sandbox,
      .kit = {{"kit.jar", compiled_kit(sandbox, javac)}},
      .outliner = java(
          {"-XX:TieredStopAtLevel=1", "-cp", "kit.jar", "memolab.Outliner"}),
      .driver =
          [=](const process::Limits& limits) {
            return java(
                {fmt::format("-Xmx{}k", (limits.memory + kYoungObjects) / kKiB),
                 fmt::format("-Xmn{}", kYoungObjects),
                 "-XX:-OmitStackTraceInFastThrow", "-XX:MarkSweepDeadRatio=0",
                 "-cp", "kit.jar", "memolab.Driver",
                 std::to_string(limits.memory)});
          },
      .own_memory = 256 * kMiB,  // The limit on the heap comes first.
      .environment = {kFewArenas},
      .lasting_state = "a static field",
      .declaration = java_declaration,
      .version = version_of_jdk(home),
      .novelties = java_novelties()};
}

const Runtime& java_runtime() {
  static const Runtime kJava = set_up_java();
  return kJava;
}

bool java_defines(const std::string& text, const std::string& method) {
  const std::string code = mask_non_code(text);
  return RE2::PartialMatch(code, R"([\w>\]]\s+)" + method +
                                     R"(\s*\([^(){};]*\)[\w\s,.]*\{)") &&
         !RE2::PartialMatch(code, R"(\bpublic\s*:)");
}

std::string how_to_remember_in_java(const MemoPlan& plan) {
  return fmt::format(
      "In Java, keep the results in an array or a HashMap, under {}. {}",
      plan.key.size() == 1
          ? plan.key[0]
          : fmt::format("List.of({})", fmt::join(plan.key, ", ")),
      plan.how_to_use());
}

void complete_java(Source& source, const MayUse& may_use) {
  if (java_defines(source.text, any_method(source.problems)))
    add_helpers(source, may_use);
}

}  // namespace

const Language& java_language() {
  static const Language kJava{
      .name = "Java",
      .endings = "java",
      .allowances = {.time_limit = Seconds(4),
                     .stage_budget = Seconds(1.5),
                     .wide_budget = Seconds(30),
                     .counted_steps = 12'000'000},
      .defines = java_defines,
      .methods_in = methods_in_braces,
      .reads_input = R"(\bSystem\.in\b)",
      .how_to_remember = how_to_remember_in_java,
      .complete = complete_java,
      .installation = [] { return stamp_of(find_javac()); },
      .attempts_in =
          [](const Source& source, Seconds limit) {
            return attempts_on(java_runtime(), source, limit);
          },
      .form = &java_form()};
  return kJava;
}

}  // namespace memolab::languages
