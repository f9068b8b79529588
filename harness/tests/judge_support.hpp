// What the tests of the judge share.
#pragma once

#include "harness/tests/support.hpp"

#define REQUIRE_RUNTIMES()                                                \
  REQUIRE_OR_SKIP(                                                        \
      process::find_program("python3") && process::find_program("javac"), \
      "Python and a JDK")

namespace memolab::tests {

inline std::string nim_class(const std::string& body = "return n % 4;") {
  return "class Solution {\n public:\n  bool canWinNim(int n) {\n" + body +
         "\n  }\n};\n";
}

inline std::string nim_in_python(const std::string& answer = "n % 4 != 0") {
  return "class Solution:\n    def canWinNim(self, n):\n        return " +
         answer + "\n";
}

// A right solution of Can I Win, which runs `first` before anything else.
inline std::string can_i_win_class(const std::string& first) {
  return "class Solution {\n public:\n" +
         replace_all(
             read_file(fixture("submissions/faults/methods_without_class.cpp")),
             "if (total <= n)", first + "\nif (total <= n)") +
         "};\n";
}

// The results for a folder of these files. Unless the options set one, the time
// limit is so far off that no verdict depends on the machine's speed.
inline Json judge_files(const FileTexts& files, Words options = {"--quick"},
                        const Words& environment = {}) {
  const TempFolder folder;
  for (const auto& [name, text] : files) write_file(folder / name, text);
  if (std::find(options.begin(), options.end(), "--time-limit") ==
      options.end())
    options.insert(options.end(), {"--time-limit", "30s"});
  options.insert(options.begin(),
                 {"judge", ".", "--json", "--compile-limit", "2min"});
  const process::Outcome outcome = memolab(options, folder.path(), environment);
  EXPECT_LE(outcome.code, 1) << outcome.err;
  return parse_json(outcome.out)["results"];
}

inline Json judge_text(const std::string& source,
                       const Words& options = {"--quick"},
                       const Words& environment = {}) {
  return judge_files({{"solution.cpp", source}}, options, environment)[0];
}

// A folder for the PATH that holds only these programs.
inline std::string path_with(const TempFolder& folder, const Words& programs) {
  for (const std::string& name : programs) {
    if (const auto found = process::find_program(name))
      fs::create_symlink(*found, folder / name);
  }
  return "PATH=" + folder.path().string();
}

// Whether the result has this verdict, and says this somewhere.
inline testing::AssertionResult gets(const Json& result,
                                     const std::string& verdict,
                                     const std::string& part = "") {
  if (result["verdict"] != verdict)
    return testing::AssertionFailure() << "not " << verdict << ": " << result;
  return says(json_text(result), part);
}

}  // namespace memolab::tests
