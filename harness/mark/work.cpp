#include "harness/mark/work.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/mark/archive.hpp"

namespace memolab::mark {
namespace {

constexpr Bytes kLargestCopied = 16 * kMiB;  // The judge reads nothing larger.
constexpr int kDeepestArchive = 3;

bool is_made_by_a_tool(const fs::path& folder) {
  std::error_code missing;
  return RE2::FullMatch(
             lower(folder.filename().string()),
             "build.*|cmake-build-.*|cmakefiles|out|bin|obj|target|x64|debug|"
             "release|__pycache__|venv|node_modules|third_party") ||
         fs::exists(folder / "CMakeCache.txt", missing);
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
        const std::vector<fs::path> entries = entries_of(path);
        for (const fs::path& entry : entries) {
          if (entries.size() == 1 || !fs::is_directory(entry) ||
              !is_made_by_a_tool(entry))
            add(entry, name / entry.filename(), depth);
        }
      } else if (!fs::is_regular_file(status)) {
        throw BadInput(name.string() +
                       " is a link or a device, and was not followed");
      } else if (has_archive_ending(name)) {
        add_archive(path, name, depth);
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
    while (fs::exists(work.folder() / name)) name = "again" / name;
    write_scratch(work.folder() / name, contents);
    work.files.push_back(name);
    work.fingerprint =
        memolab::fingerprint(work.fingerprint + name.string() + contents);
  }
};

Work::Work(const Student& student) {
  Copier copier{*this};
  for (const Upload& upload : student.uploads) {
    const bool needs_name =
        is_litter(upload.name) ||
        (upload.name.empty() && !fs::is_directory(upload.path));
    copier.add(
        upload.path,
        needs_name ? "file" + upload.name.string() : upload.name.string(), 0);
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
