// What the tests of marking share.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "harness/input/delimited.hpp"
#include "harness/tests/judge_support.hpp"

namespace memolab::tests {

// A text that starts with "->" stands for a link.
inline std::string zip_of(
    const std::vector<std::pair<std::string, std::string>>& files,
    const char* password = nullptr) {
  const TempFolder folder;
  archive* zip = archive_write_new();
  archive_write_set_format_zip(zip);
  if (password != nullptr) {
    archive_write_set_options(zip, "zip:encryption=traditional");
    archive_write_set_passphrase(zip, password);
  }
  archive_write_open_filename(zip, (folder / "a.zip").c_str());
  for (const auto& [name, text] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    const bool is_link = text.starts_with("->");
    archive_entry_set_mode(entry, (is_link ? AE_IFLNK : AE_IFREG) | 0644);
    if (is_link) archive_entry_set_symlink(entry, text.substr(2).c_str());
    archive_entry_set_size(entry, is_link ? 0 : std::ssize(text));
    archive_write_header(zip, entry);
    if (!is_link) archive_write_data(zip, text.data(), text.size());
    archive_entry_free(entry);
  }
  archive_write_free(zip);
  return read_file(folder / "a.zip");
}

inline void write_files(const fs::path& folder, const FileTexts& files) {
  for (const auto& [name, text] : files) write_file(folder / name, text);
}

// The cells of each row of a table, by its first cell and then by heading.
inline std::map<std::string, FileTexts> rows_of_table(const fs::path& file) {
  const auto rows = read_delimited(replace_all(read_file(file), "\uFEFF", ""));
  std::map<std::string, FileTexts> table;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    for (std::size_t k = 0; k < rows[i].cells.size(); ++k)
      table[rows[i].cells[0]][rows[0].cells.at(k)] = rows[i].cells[k];
  }
  return table;
}

// Marks class/ into marks/, and returns the table.
inline std::map<std::string, FileTexts> marks_for(const TempFolder& folder,
                                                  const std::string& problem,
                                                  Words options = {}) {
  options.insert(options.begin(), {"mark", problem, "class", "--out", "marks",
                                   "--quick", "--compile-limit", "2min"});
  const process::Outcome outcome = memolab(options, folder.path());
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_TRUE(fits_a_terminal(outcome.out));
  return rows_of_table(folder / "marks/marks.csv");
}

}  // namespace memolab::tests
