#include "harness/languages/python/modules.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/text.hpp"

namespace memolab::languages {
namespace {

// `from a.b import c` may mean any of a, a/b and a/b/c.
std::vector<fs::path> imported_by(const std::string& text) {
  static const RE2 kImport(
      R"((?m)^[ \t]*(?:from\s+\.*([\w.]*)\s+)?import\s+(\([^)]*|.*))");
  static const RE2 kName(R"((\w[\w.]*)(?:\s+as\s+\w+)?)");
  std::vector<fs::path> modules;
  re2::StringPiece rest(text);
  for (std::string package, names;
       RE2::FindAndConsume(&rest, kImport, &package, &names);) {
    Words dotted{package};
    re2::StringPiece list(names);
    for (std::string name; RE2::FindAndConsume(&list, kName, &name);)
      dotted.push_back(fmt::format("{}.{}", package, name));
    for (const std::string& name : dotted) {
      fs::path path;
      for (const std::string& part : split(name, '.')) {
        if (!part.empty()) modules.push_back(path /= part);
      }
    }
  }
  return modules;
}

void add_modules_of(const std::string& text, const fs::path& package,
                    Source& source, const MayUse& may_use) {
  const fs::path home = source.files.front().parent_path();
  for (const fs::path& module : imported_by(text)) {
    for (const fs::path& stem : {module, package / module}) {
      for (const char* ending : {".py", "/__init__.py"}) {
        const fs::path name = stem.string() + ending, file = home / name;
        if (source.modules.contains(name) || file == source.files.front() ||
            !is_file_within(file, home) || !may_use(file))
          continue;
        source.files.push_back(file);
        add_modules_of(source.modules[name] = read_text(file),
                       name.parent_path(), source, may_use);
      }
    }
  }
}

}  // namespace

void add_modules(Source& source, const MayUse& may_use) {
  add_modules_of(source.text, "", source, may_use);
}

}  // namespace memolab::languages
