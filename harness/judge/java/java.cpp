#include "harness/judge/java/java.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <climits>

#include "harness/base/environment.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/cache.hpp"
#include "harness/judge/cpp/mask.hpp"
#include "harness/judge/runtime.hpp"

namespace memolab::judge {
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
        for (const Words& words :
             {compile, Words{javac.parent_path() / "jar", "c0f", "kit.jar",
                             "-C", "classes", "."}}) {
          const process::Outcome outcome = sandbox.run(
              {.words = words,
               .limits = process::judge_limits(Seconds(60), 2 * kGiB),
               .folder = folder.path()});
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
  const process::Sandbox sandbox(
      javac, folders_of_jdk(javac.parent_path().parent_path()));
  const auto java = [=](Words words) {
    words.insert(words.begin(),
                 {javac.parent_path() / "java", "-XX:+UseSerialGC",
                  "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"});
    return words;
  };
  return {
      .sandbox = sandbox,
      .kit = {{"kit.jar", compiled_kit(sandbox, javac)}},
      .outliner = java({"-XX:TieredStopAtLevel=1", "-Xmx1g", "-cp", "kit.jar",
                        "memolab.Outliner"}),
      .driver =
          [=](const process::Limits& limits) {
            return java(
                {fmt::format("-Xmx{}k", (limits.memory + kYoungObjects) / kKiB),
                 fmt::format("-Xmn{}", kYoungObjects),
                 "-XX:-OmitStackTraceInFastThrow", "-cp", "kit.jar",
                 "memolab.Driver", std::to_string(limits.memory)});
          },
      .own_memory = 256 * kMiB,  // The limit on the heap comes first.
      .lasting_state = "a static field"};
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

std::string java_type(Type type, Range values) {
  if (type.depth-- > 0) return java_type(type, values) + "[]";
  if (type.scalar != Value::kNumber)
    return type.scalar == Value::kText ? "String" : "boolean";
  return values.least >= INT_MIN && values.most <= INT_MAX ? "int" : "long";
}

std::string java_starter(const Problem& problem) {
  Words parameters;
  for (std::size_t i = 0; i < problem.types.size(); ++i)
    parameters.push_back(
        java_type(problem.types[i], problem.parameters[i].values) + " " +
        problem.parameters[i].name);
  const Type answer = problem.answer_type;
  return statement_as_comment(problem, "//") +
         fmt::format(
             "class Solution {{\n    public {} {}({}) {{\n        return {};\n "
             "   }}\n}}\n",
             java_type(answer, {0, answer.largest}), problem.method,
             fmt::join(parameters, ", "),
             answer.is(Value::kTruth)    ? "false"
             : answer.is(Value::kNumber) ? "0"
                                         : "null");
}

const process::Sandbox& java_sandbox() { return java_runtime().sandbox; }

}  // namespace

const Language& java_language() {
  static const Language kJava{
      .name = "Java",
      .endings = "java",
      .time_limit = Seconds(4),
      .glance = Seconds(1.5),
      .wide_budget = Seconds(30),
      .defines = java_defines,
      .read =
          [](const fs::path& file, const std::string& text) {
            return Source{text, {file}};
          },
      .sandbox = java_sandbox,
      .attempts_in =
          [](const Source& source, Seconds limit) {
            return attempts_on(java_runtime(), source, limit);
          },
      .starter = java_starter};
  return kJava;
}

}  // namespace memolab::judge
