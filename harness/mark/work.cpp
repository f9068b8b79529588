#include "harness/mark/work.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/languages.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/entries.hpp"

namespace memolab::mark {
namespace {

constexpr Bytes kLargestCopied = 16 * kMiB;  // The judge reads nothing larger.
constexpr int kDeepestArchive = 3;

// Only names that no student would choose: debug/ may well hold the solution.
bool is_made_by_a_tool(const fs::path& entry) {
  const std::string name = lower(entry.filename().string());
  std::error_code missing;
  return RE2::FullMatch(name, "cmakefiles|_deps|__pycache__|node_modules") ||
         (RE2::FullMatch(name, "bin|scripts|include|lib|lib64") &&
          fs::exists(entry.parent_path() / "pyvenv.cfg", missing));
}

}  // namespace

struct Work::Copier {
  Work& work;
  Allowance allowance{256 * kMiB, 20'000};

  void add(const fs::path& path, const fs::path& name, int depth) {
    throw_if_interrupted();
    try {
      const fs::file_status status = fs::symlink_status(path);
      if (fs::is_directory(status)) {
        for (const fs::path& entry : entries_of(path)) {
          if (!is_made_by_a_tool(entry))
            add(entry, name / entry.filename(), depth);
        }
      } else if (!fs::is_regular_file(status)) {
        throw BadInput("the link or device " + name.string() +
                       " was not followed");
      } else if (has_archive_ending(name)) {
        add_archive(path, name, depth);
      } else if (fs::file_size(path) > kLargestCopied &&
                 judge::language_by_ending(judge::ending_of(name)) == nullptr) {
        work.files.push_back(name);
      } else {
        add_file(path, name);
      }
    } catch (const BadInput& error) {
      work.troubles.push_back(
          replace_all(replace_all(error.what(), path.string(), name.string()),
                      path.filename().string(), name.filename().string()));
    } catch (const fs::filesystem_error& error) {
      work.troubles.push_back("can't read " + name.string() + ": " +
                              error.code().message());
    }
  }

  void add_archive(const fs::path& path, const fs::path& name, int depth) {
    if (depth == kDeepestArchive)
      throw BadInput(
          fmt::format("can't unpack {}: archives may be nested {} deep at most",
                      name.string(), kDeepestArchive));
    const TempFolder unpacked;
    unpack(path, unpacked.path(), allowance);
    add(unpacked.path(), name, depth + 1);
  }

  void add_file(const fs::path& path, fs::path name) {
    std::string contents = read_file(path, kLargestCopied);
    if (RE2::FullMatch(lower(name.extension().string()), R"(\.html?)"))
      contents = text_of_html(decode_text(contents));
    // Two uploads may have one name.
    name = unused_path(work.folder() / name).lexically_relative(work.folder());
    write_scratch(work.folder() / name, contents);
    work.files.push_back(name);
    work.fingerprint =
        memolab::fingerprint(work.fingerprint + name.string() + contents);
  }
};

Work::Work(const Student& student) {
  Copier copier{*this};
  for (const Upload& upload : student.uploads) {
    copier.add(upload.path, upload.name, 0);
  }
  for (const std::string& trouble : troubles) fingerprint += trouble;
}

std::string text_of_html(const std::string& html) {
  std::string text = html;
  RE2::GlobalReplace(&text, "(?is)<head.*</head>|<h1.*?</h1>|<!--.*?-->", "");
  RE2::GlobalReplace(&text, R"((?i)(<br\s*/?>|</(p|div|li|pre)>)\n?)", "\n");
  RE2::GlobalReplace(&text, "<[^>]*>", "");
  for (const auto& [entity, letter] : {std::pair{"lt", "<"},
                                       {"gt", ">"},
                                       {"quot", "\""},
                                       {"nbsp", " "},
                                       {"#160", " "},
                                       {"#0?39|apos|#x27", "'"},
                                       {"amp", "&"}})
    RE2::GlobalReplace(&text, std::string("&(") + entity + ");", letter);
  return text;
}

}  // namespace memolab::mark
