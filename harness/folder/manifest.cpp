#include "harness/folder/manifest.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "harness/base/json.hpp"
#include "harness/input/names.hpp"
#include "harness/solutions/source.hpp"

namespace memolab::folder {
namespace {

using process::Verdict;

constexpr int kNewestFormat = 1;

// One table of the file.
class Fields {
 public:
  Fields(const toml::table& table, std::string file, const Words& known)
      : table_(table), file_(std::move(file)) {
    for (const auto& [key, node] : table) {
      if (std::count(known.begin(), known.end(), key.str()) == 0)
        throw place_of(node).fault(
            fmt::format("there is no key '{}' here", key.str()),
            in_words(known, "or") +
                ". The problem's own keys come before the first [[…]]");
    }
  }

  Entry text(const char* key) const {
    return table_.contains(key) ? text_of(*table_.get(key), key)
                                : place_of(table_);
  }

  Entry required(const char* key) const {
    Entry entry = text(key);
    if (!entry.is_given())
      throw entry.fault(fmt::format("'{}' is missing", key),
                        fmt::format("add {} = \"…\"", key));
    return entry;
  }

  std::vector<Entry> texts(const char* key) const {
    std::vector<Entry> all;
    for (const toml::node* item : items(key, "[\"…\", \"…\"]"))
      all.push_back(text_of(*item, key));
    return all;
  }

  // At least one.
  std::vector<Fields> tables(const char* key, const Words& known) const {
    const std::string form =
        fmt::format("[[{}]], with {} = \"…\" under it", key, known[0]);
    std::vector<Fields> all;
    for (const toml::node* item : items(key, form)) {
      if (!item->is_table())
        throw place_of(*item).fault(fmt::format("'{}' has the wrong form", key),
                                    form);
      all.emplace_back(*item->as_table(), file_, known);
    }
    if (all.empty())
      throw BadInput(fmt::format("{} has no {}", file_, key), "add " + form);
    return all;
  }

 private:
  Entry place_of(const toml::node& node) const {
    return {"", fmt::format("{}, line {}", file_, node.source().begin.line)};
  }

  Entry text_of(const toml::node& node, const char* key) const {
    Entry entry = place_of(node);
    if (!node.is_string())
      throw entry.fault(fmt::format("'{}' is not a text", key),
                        "put it between quotation marks");
    entry.text = trim(node.as_string()->get());
    return entry;
  }

  std::vector<const toml::node*> items(const char* key,
                                       const std::string& form) const {
    std::vector<const toml::node*> all;
    const toml::node* list = table_.get(key);
    if (list == nullptr) return all;
    if (!list->is_array())
      throw place_of(*list).fault(fmt::format("'{}' is not a list", key), form);
    for (const toml::node& item : *list->as_array()) all.push_back(&item);
    return all;
  }

  const toml::table& table_;
  std::string file_;
};

std::size_t choice_in(const Entry& entry, const std::string& word,
                      const Words& choices) {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (squash(choices[i]) == squash(word)) return i;
  }
  throw entry.fault(fmt::format("'{}' can't stand here", word),
                    in_words(choices, "or"));
}

Listed listed_in(const Fields& fields) {
  Listed listed{fields.required("file")};
  if (const Entry role = fields.text("role"); role.is_given()) {
    const Words roles{"naive", "memo", "table"};
    listed.role = roles[choice_in(role, role.text, roles)];
  }
  if (const Entry verdict = fields.text("verdict"); verdict.is_given()) {
    listed.verdicts.clear();
    for (const std::string& word : split(verdict.text, '|'))
      listed.verdicts.insert(static_cast<Verdict>(
          choice_in(verdict, word, {"AC", "WA", "TLE", "MLE", "RE"})));
  }
  return listed;
}

toml::table parsed(const std::string& file) {
  try {
    return toml::parse(read_text(file));
  } catch (const toml::parse_error& error) {
    throw BadInput(fmt::format("{}, line {}: {}", file,
                               error.source().begin.line, error.description()),
                   "plain quotation marks round each text, and a comma after "
                   "each item of a list");
  } catch (const BadInput& error) {
    throw BadInput(file + ": " + error.what(), error.hint);
  }
}

// JSON's escapes are TOML's too.
std::string toml_text(const std::string& text) {
  if (!contains(text, "\n")) return json_text(text);
  std::string lines = "\"\"\"\n";
  for (const std::string& line : lines_of(text)) {
    const std::string escaped = json_text(line);
    lines += escaped.substr(1, escaped.size() - 2) + "\n";
  }
  return lines + "\"\"\"";
}

std::string comment_on(const Entry& entry) {
  return entry.comment.empty() ? "" : "  # " + entry.comment;
}

}  // namespace

std::string Listed::verdict_text() const {
  Words names;
  for (const Verdict verdict : verdicts) names.push_back(name_of(verdict));
  return fmt::format("{}", fmt::join(names, "|"));
}

std::string Manifest::name() const {
  return fs::weakly_canonical(fs::absolute(folder) / kManifest)
      .parent_path()
      .filename();
}

std::size_t Manifest::reference() const {
  for (std::size_t i = solutions.size(); i-- > 0;) {
    if (solutions[i].verdicts == std::set{Verdict::kAC}) return i;
  }
  throw solutions.back().file.fault(
      "every solution has a verdict, so none can give the expected answers",
      "add a right solution, without a verdict");
}

Manifest read_manifest(const fs::path& folder) {
  const std::string file = (folder / kManifest).lexically_normal();
  const toml::table table = parsed(file);
  const int version = table["format_version"].value_or(0);
  if (version > kNewestFormat)
    throw BadInput(
        fmt::format("{} has format {}, and this memolab reads up to {}", file,
                    version, kNewestFormat),
        "a newer memolab");
  if (version < 1)
    throw BadInput(file + " does not say which format it has",
                   "start it with format_version = 1");
  const Fields top(
      table, file,
      {"format_version", "title", "leetcode", "statement", "signature",
       "limits", "answers", "checker", "validator", "generator", "subproblem",
       "recurrence", "base_cases", "examples", "solutions"});
  Manifest manifest{.folder = folder,
                    .title = top.required("title").text,
                    .statement = top.text("statement").text,
                    .leetcode = table["leetcode"].value_or(0),
                    .signature = top.required("signature"),
                    .limits = top.texts("limits"),
                    .answers = top.text("answers"),
                    .checker = top.text("checker"),
                    .validator = top.text("validator"),
                    .generator = top.text("generator"),
                    .subproblem = top.text("subproblem").text,
                    .recurrence = top.text("recurrence").text,
                    .base_cases = top.text("base_cases").text};
  for (const Fields& example : top.tables("examples", {"input", "output"})) {
    const Entry input = example.required("input");
    manifest.examples.push_back(
        {input.text, example.text("output").text, input.origin});
  }
  for (const Fields& solution :
       top.tables("solutions", {"file", "role", "verdict"}))
    manifest.solutions.push_back(listed_in(solution));
  return manifest;
}

std::string manifest_text(const Manifest& manifest) {
  std::string text = fmt::format("format_version = {}\n", kNewestFormat);
  const auto add = [&](const char* key, const Entry& entry) {
    if (entry.is_given())
      text += fmt::format("{} = {}{}\n", key, toml_text(entry.text),
                          comment_on(entry));
  };
  add("title", {manifest.title});
  if (manifest.leetcode != 0)
    text += fmt::format("leetcode = {}\n", manifest.leetcode);
  add("statement", {manifest.statement});
  add("signature", manifest.signature);
  text += "limits = [\n";
  for (const Entry& limit : manifest.limits)
    text += fmt::format("  {},{}\n", toml_text(limit.text), comment_on(limit));
  text += "]\n";
  add("answers", manifest.answers);
  add("checker", manifest.checker);
  add("validator", manifest.validator);
  add("generator", manifest.generator);
  for (const auto& example : manifest.examples) {
    text += "\n[[examples]]\n";
    add("input", {trim(example.input)});
    add("output", {trim(example.output)});
  }
  text +=
      "\n# In teaching order. The last without a verdict gives the expected "
      "answers.";
  for (const Listed& listed : manifest.solutions) {
    text += "\n[[solutions]]\n";
    add("file", listed.file);
    add("role", {listed.role});
    if (listed.verdict_text() != "AC") add("verdict", {listed.verdict_text()});
  }
  return text;
}

}  // namespace memolab::folder
