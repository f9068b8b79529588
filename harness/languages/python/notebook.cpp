#include "harness/languages/python/notebook.hpp"

#include <re2/re2.h>

#include <utility>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/json.hpp"
#include "harness/base/text.hpp"

namespace memolab::languages {

void keep_code_cells(Source& source) {
  // Not Python. A line of Python may go on with "!=" or "% m".
  static const RE2 kMagic(
      R"(^(\s*)(%%?[a-z]|![^=]|\?|(% *)?(pip3?|conda) +install\b).*)");
  const std::string text = std::exchange(source.text, "");
  int line = 1;
  try {
    const Json notebook = parse_json(text);
    for (const Json& cell : notebook.at("cells")) {
      source.cell_starts.push_back(line);
      if (cell.at("cell_type") != "code") continue;
      std::string code;
      for (const Json& part : cell.at("source"))
        code += part.get<std::string>();
      for (std::string one : lines_of(decode_text(code))) {
        RE2::Replace(&one, kMagic, R"(\1pass)");
        source.text += one + "\n";
        ++line;
      }
    }
  } catch (const Json::exception&) {
    throw BadInput("this is not a notebook of Jupyter's format 4");
  }
  if (source.text.size() > kLargestSource)
    throw BadInput("its code is larger than the limit of " +
                   format_bytes(kLargestSource));
}

}  // namespace memolab::languages
