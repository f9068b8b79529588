#include "harness/mark/work.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/languages/languages.hpp"
#include "harness/mark/archive.hpp"
#include "harness/mark/entries.hpp"
#include "harness/mark/html.hpp"
#include "harness/mark/names.hpp"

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

// What a student typed into a form comes as a page or, from Blackboard, as one
// field of a receipt.
std::string as_typed(const fs::path& name, const std::string& contents) {
  static const RE2 kReceipt(R"((?s)\nSubmission Field:\n(.*)\nComments:\n)");
  const std::string ending = ending_of(name);
  if (ending == "html" || ending == "htm")
    return text_of_html(decode_text(contents));
  std::string field;
  if (ending != "txt" ||
      !RE2::PartialMatch(decode_text(contents), kReceipt, &field))
    return contents;
  return trim(field).starts_with('<') ? text_of_html(field) : field;
}

}  // namespace

struct Work::Copier {
  Work& work;
  Allowance allowance{256 * kMiB, 20'000};
  const char* code_page = nullptr;

  void add(const fs::path& path, const fs::path& name, int depth) {
    throw_if_interrupted();
    try {
      const fs::file_status status = fs::symlink_status(path);
      if (fs::is_directory(status)) {
        for (const fs::path& entry : entries_of(path)) {
          if (!is_made_by_a_tool(entry))
            add(entry, name / decoded_name(entry.filename(), code_page), depth);
        }
      } else if (!fs::is_regular_file(status)) {
        throw BadInput("the link or device " + name.string() +
                       " was not followed");
      } else if (has_archive_ending(name)) {
        add_archive(path, name, depth);
      } else if (fs::file_size(path) > kLargestCopied &&
                 languages::language_by_ending(ending_of(name)) == nullptr) {
        work.files.push_back(name);
      } else {
        add_file(path, name);
      }
    } catch (const BadInput& error) {
      work.troubles.emplace_back(error.what());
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
    unpack({path, name}, unpacked.path(), allowance);
    add(unpacked.path(), name, depth + 1);
  }

  void add_file(const fs::path& path, fs::path name) {
    const std::string contents =
        as_typed(name, read_file(path, kLargestCopied, name));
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
    copier.code_page = upload.code_page;
    copier.add(upload.path, decoded_name(upload.name, upload.code_page), 0);
  }
  for (const std::string& trouble : troubles) fingerprint += trouble;
}

}  // namespace memolab::mark
