#include "harness/languages/java/helpers.hpp"

#include <re2/re2.h>

#include <set>

#include "harness/base/text.hpp"
#include "harness/languages/cpp/mask.hpp"

namespace memolab::languages {
namespace {

bool lacks_class(const std::string& code, const std::string& name) {
  return contains(code, name) &&
         RE2::PartialMatch(code, R"(\b)" + name + R"(\b)") &&
         !RE2::PartialMatch(
             code, R"(\b(class|interface|enum|record)\s+)" + name + R"(\b)");
}

void append_file(Source& source, std::size_t file, const std::string& text) {
  int number = 0;
  for (const std::string& line : lines_of(text)) {
    source.text += line + "\n";
    source.origins.push_back({file, ++number});
  }
}

}  // namespace

void add_helpers(Source& source, const MayUse& may_use) {
  const fs::path home = source.files.front().parent_path();
  std::set<fs::path> untried;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(home / ".", unreadable)) {
    const fs::path file = home / entry.path().filename();
    if (ending_of(file) == "java" && file != source.files.front())
      untried.insert(file);
  }
  append_file(source, 0, std::exchange(source.text, ""));
  for (std::size_t read = 0; read < source.files.size(); ++read) {
    std::erase_if(untried, [&, code = mask_non_code(source.text)](
                               const fs::path& file) mutable {
      // A platform may have renamed Helper.java to Helper-1.java.
      std::string name;
      if (!RE2::PartialMatch(file.stem().string(), R"(^([A-Z]\w*))", &name) ||
          !lacks_class(code, name))
        return false;
      if (is_file_within(file, home) && may_use(file)) {
        source.files.push_back(file);
        append_file(source, source.files.size() - 1, read_text(file));
        code = mask_non_code(source.text);
      }
      return true;
    });
  }
}

}  // namespace memolab::languages
