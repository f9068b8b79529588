#include "harness/solutions/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab {

Source::Origin Source::origin_of(int line) const {
  const bool is_known = line >= 1 && line <= std::ssize(origins);
  return is_known ? origins[line - 1] : Origin{0, line};
}

std::map<std::string, const Problem*> Source::methods() const {
  std::map<std::string, const Problem*> all = renamed;
  for (const Problem* problem : problems) all[problem->method] = problem;
  return all;
}

int Source::own_line(int line) const {
  return origin_of(line).file == 0 ? origin_of(line).line : 0;
}

std::string Source::text_of(int line) const {
  const std::vector<std::string> lines = lines_of(text);
  return line >= 1 && line <= std::ssize(lines) ? lines[line - 1] : "";
}

std::string Source::place(int first, int last) const {
  const Origin from = origin_of(first), to = origin_of(last);
  std::string whole =
      from.file == 0 ? "" : " of " + files[from.file].filename().string();
  int before = 0;
  const auto cell =
      std::upper_bound(cell_starts.begin(), cell_starts.end(), first) -
      cell_starts.begin();
  if (cell > 0) {
    whole = fmt::format(" of cell {}", cell);
    before = cell_starts[cell - 1] - 1;
  }
  return (from.line == to.line
              ? fmt::format("line {}", from.line - before)
              : fmt::format("lines {} to {}", from.line - before,
                            to.line - before)) +
         whole;
}

std::string read_text(const fs::path& file, Bytes limit) {
  std::string text = decode_text(read_file(file, limit, file.filename()));
  if (text.starts_with("{\\rtf"))
    throw BadInput("this is rich text; save it as plain text");
  if (is_binary(text))
    throw BadInput(fmt::format("this is {}; save it as UTF-8", kNotText));
  // Outside comments and strings, a code page's byte is a no-break space as a
  // rule. In Shift-JIS and GBK it may be followed by a backslash, which at the
  // end of a comment would swallow the next line.
  return replace_all(replace_all(text, "\uFFFD\\\n", "\n"), "\uFFFD", " ");
}

bool is_file_within(const fs::path& file, const fs::path& folder) {
  std::error_code failure;
  if (!fs::is_regular_file(file, failure)) return false;
  const fs::path route = fs::relative(file, folder / ".", failure);
  return !route.empty() && *route.begin() != "..";
}

std::string ending_of(const fs::path& file) {
  return lower(file.extension().string()).erase(0, 1);
}

}  // namespace memolab
