#include "harness/languages/cpp/headers.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/cpp/mask.hpp"
#include "harness/languages/language.hpp"

namespace memolab::languages {
namespace {

bool has_header_ending(const fs::path& file) {
  return RE2::FullMatch(ending_of(file), "h|hpp|hh|hxx|inc|ipp");
}

class Joiner {
 public:
  Joiner(Source& source, const MayUse& may_use)
      : source_(source),
        may_use_(may_use),
        home_(fs::absolute(source.files.front()).parent_path()) {}

  void join(const std::string& text) {
    append(0, text);
    for (std::size_t i = 0; i < source_.files.size(); ++i) {
      if (has_header_ending(source_.files[i])) add_source_file_of(i);
    }
  }

 private:
  bool may_read(const fs::path& file) const {
    return (has_header_ending(file) ||
            RE2::FullMatch(ending_of(file), kCppEndings)) &&
           (is_file_within(file, home_) ||
            is_file_within(file, home_ / "../include")) &&
           (has_joined(file) || may_use_(file));
  }

  std::optional<fs::path> find_header(const std::string& name,
                                      std::size_t includer) const {
    const fs::path here = source_.files[includer].parent_path();
    for (const char* folder : {".", "include", "../include"}) {
      const fs::path file =
          (here / folder / replace_all(name, "\\", "/")).lexically_normal();
      if (may_read(file)) return file;
    }
    return std::nullopt;
  }

  bool has_joined(const fs::path& file) const {
    return std::any_of(source_.files.begin(), source_.files.end(),
                       [&](const fs::path& joined) {
                         std::error_code missing;
                         return fs::equivalent(joined, file, missing);
                       });
  }

  void add_file(const fs::path& file, const std::string& text) {
    source_.files.push_back(file);
    append(source_.files.size() - 1, text);
  }

  void append(std::size_t file, const std::string& text) {
    static const RE2 kInclude(R"re(^\s*#\s*include\s*"([^"]+)")re");
    const std::vector<std::string> lines = lines_of(text);
    const std::vector<std::string> code = lines_of(mask_non_code(text));
    for (std::size_t i = 0; i < lines.size(); ++i) {
      std::string name;
      const auto header = contains(code[i], "include") &&
                                  RE2::PartialMatch(lines[i], kInclude, &name)
                              ? find_header(name, file)
                              : std::nullopt;
      if (header && !has_joined(*header)) add_file(*header, read_text(*header));
      // A comment may open after the name, and close on a later line.
      source_.text +=
          (header ? lines[i].substr(lines[i].find(name + '"') + name.size() + 1)
                  : lines[i]) +
          "\n";
      source_.origins.push_back({file, static_cast<int>(i + 1)});
    }
    if (source_.files.size() > 1 && source_.text.size() > kLargestSource) {
      throw BadInput("with its headers it is larger than the limit of " +
                     format_bytes(kLargestSource));
    }
  }

  void add_source_file_of(std::size_t header) {
    for (const char* ending : {".cpp", ".cc", ".cxx", ".c"}) {
      const fs::path file =
          fs::path(source_.files[header]).replace_extension(ending);
      if (!may_read(file) || has_joined(file)) continue;
      const std::string text = read_text(file);
      // If both define the method, it is another solution, not a part of this.
      if (!cpp_defines(text, any_method(source_.problems)) ||
          !cpp_defines(source_.text, any_method(source_.problems)))
        add_file(file, text);
    }
  }

  Source& source_;
  const MayUse& may_use_;
  fs::path home_;
};

}  // namespace

bool cpp_defines(const std::string& text, const std::string& method) {
  return RE2::PartialMatch(
      mask_non_code(text),
      R"(\b)" + method + R"(\s*\(\s*[\w:<>]+[\s&*]+\w[^(){};]*\)[\w\s>-]*\{)");
}

void add_headers(Source& source, const MayUse& may_use) {
  Joiner(source, may_use).join(std::exchange(source.text, ""));
}

}  // namespace memolab::languages
