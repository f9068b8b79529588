#include "harness/pages/page.hpp"

#include <map>
#include <set>

#include "generated/web_pages.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

#include <re2/re2.h>

namespace memolab::pages {
namespace {

constexpr std::string_view kChartLibrary =
#include "generated/chart.min.js.inc"
    ;

std::string without_imports(std::string_view module) {
  std::string script;
  bool in_import = false;
  for (const std::string& line : lines_of(module)) {
    in_import = in_import || line.starts_with("import ");
    if (in_import && contains(line, " as "))
      throw CannotWork("a page's module can't rename an import: " + line);
    if (!in_import)
      script += line.substr(line.starts_with("export ") ? 7 : 0) + "\n";
    in_import = in_import && !line.ends_with(';');
  }
  return script;
}

// In one pass, so that nothing filled in is taken for a blank.
std::string filled(
    std::string_view form,
    const std::map<std::string, std::string, std::less<>>& blanks) {
  std::string text;
  for (std::size_t open = 0; (open = form.find("{{")) != std::string::npos;) {
    const std::size_t close = form.find("}}", open);
    text.append(form.substr(0, open))
        .append(blanks.find(form.substr(open + 2, close - open - 2))->second);
    form.remove_prefix(close + 2);
  }
  return text.append(form);
}

}  // namespace

std::string joined(const std::vector<std::string_view>& modules) {
  static const RE2 kDeclaration(
      R"((?m)^(?:async )?(?:function\*?|class|const|let|var) (\{[^}]*\}|\[[^\]]*\]|[\w$]+))");
  static const RE2 kName(R"(([\w$]+)\s*(?:[,}\]]|$))");
  std::string script;
  for (const std::string_view module : modules)
    script += without_imports(module);
  std::set<std::string> names;
  re2::StringPiece rest(script);
  for (re2::StringPiece declared;
       RE2::FindAndConsume(&rest, kDeclaration, &declared);) {
    for (std::string name; RE2::FindAndConsume(&declared, kName, &name);) {
      if (!names.insert(name).second)
        throw CannotWork("two modules of a page declare " + name);
    }
  }
  return script;
}

std::string html_of(const Page& page) {
  namespace shared = generated::web_pages;
  std::vector<std::string_view> modules = shared::kModules;
  modules.insert(modules.end(), page.modules.begin(), page.modules.end());
  // With no "<" in the data, nothing in it can end its element.
  return filled(
      shared::kMarkup,
      {{"title", page.title},
       {"style", std::string(shared::kStyle).append(page.style)},
       {"data", replace_all(json_text(page.data, -1), "<", "\\u003c")},
       {"library", std::string(kChartLibrary)},
       {"script", joined(modules)}});
}

}  // namespace memolab::pages
