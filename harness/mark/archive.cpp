#include "harness/mark/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <re2/re2.h>

#include <clocale>
#include <cstring>
#include <fstream>
#include <functional>
#include <memory>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab::mark {
namespace {

// Or libarchive would refuse a name that is not ASCII.
class InUtf8 {
 public:
  InUtf8() {
    static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(kUtf8);
  }
  InUtf8(const InUtf8&) = delete;
  InUtf8& operator=(const InUtf8&) = delete;
  ~InUtf8() { uselocale(before_); }

 private:
  locale_t before_;
};

[[noreturn]] void refuse(const Upload& file, const std::string& why) {
  throw BadInput("can't unpack " + file.name.string() + ": " + why);
}

std::string complaint_of(archive* reader) {
  const char* text = archive_error_string(reader);
  return text == nullptr ? "it is damaged" : trim(text);
}

void for_each_entry(const Upload& file,
                    const std::function<void(archive*, archive_entry*)>& use) {
  const InUtf8 for_the_names;
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(),
                                                           archive_read_free);
  // Not every format and filter: some would start other programs.
  for (const auto support :
       {archive_read_support_format_zip, archive_read_support_format_tar,
        archive_read_support_format_7zip, archive_read_support_format_rar,
        archive_read_support_format_rar5, archive_read_support_filter_gzip,
        archive_read_support_filter_bzip2, archive_read_support_filter_xz})
    support(reader.get());
  int status =
      archive_read_open_filename(reader.get(), file.path.c_str(), 64 * kKiB);
  for (archive_entry* entry = nullptr; status >= ARCHIVE_WARN;) {
    throw_if_interrupted();
    status = archive_read_next_header(reader.get(), &entry);
    if (status == ARCHIVE_EOF) return;
    if (status >= ARCHIVE_WARN) use(reader.get(), entry);
  }
  refuse(file, complaint_of(reader.get()));
}

// Without whatever could lead out of the folder.
fs::path harmless_path(archive_entry* entry) {
  constexpr std::size_t kLongestName = 200, kMostFolders = 40;
  const char* name = archive_entry_pathname(entry);
  fs::path path;
  std::size_t count = 0;
  for (const std::string& part :
       split(replace_all(name == nullptr ? "unnamed" : name, "\\", "/"), '/')) {
    if (!part.empty() && part != "." && part != ".." && ++count <= kMostFolders)
      path /= part.substr(part.size() - std::min(part.size(), kLongestName));
  }
  return path;
}

}  // namespace

fs::path unused_path(const fs::path& wanted) {
  fs::path path = wanted;
  std::error_code missing;
  for (int i = 2; fs::exists(fs::symlink_status(path, missing)); ++i) {
    path.replace_filename(fmt::format("{} ({}){}", wanted.stem().string(), i,
                                      wanted.extension().string()));
  }
  return path;
}

bool has_archive_ending(const fs::path& file) {
  return RE2::FullMatch(lower(file.extension().string()),
                        R"(\.(zip|tar|tgz|gz|bz2|xz|7z|rar))");
}

void unpack(const Upload& file, const fs::path& folder, Allowance& allowance) {
  const Allowance whole = allowance;
  const auto spend = [&](Allowance& left, Bytes size, int files) {
    if (size > left.size)
      refuse(file,
             "it holds more than the limit of " + format_bytes(whole.size));
    if (files > left.files)
      refuse(file, "it holds more than the limit of " +
                       count_of(whole.files, "file"));
    left = {left.size - size, left.files - files};
  };
  Allowance declared = whole;
  for_each_entry(file, [&](archive* /*reader*/, archive_entry* entry) {
    spend(declared, archive_entry_size(entry), 1);
  });

  // The sizes that it declares may be false, so they are counted again.
  std::vector<char> buffer(64 * kKiB);
  for_each_entry(file, [&](archive* reader, archive_entry* entry) {
    spend(allowance, 0, 1);
    fs::path path = folder / harmless_path(entry);
    const bool is_a_folder = archive_entry_filetype(entry) == AE_IFDIR;
    std::error_code clash;
    fs::create_directories(is_a_folder ? path : path.parent_path(), clash);
    if (is_a_folder || fs::is_directory(path, clash)) return;
    path = unused_path(path);
    // A link that leads to itself shows where one was, and reaches nothing.
    if (archive_entry_filetype(entry) != AE_IFREG ||
        archive_entry_hardlink(entry) != nullptr)
      return fs::create_symlink(path.filename(), path, clash);
    std::ofstream out(path, std::ios::binary);
    for (la_ssize_t size = 0; (size = archive_read_data(reader, buffer.data(),
                                                        buffer.size())) != 0;) {
      throw_if_interrupted();
      if (size < 0) refuse(file, complaint_of(reader));
      spend(allowance, size, 0);
      out.write(buffer.data(), size);
    }
    if (!out.flush()) {
      throw CannotWork(
          fmt::format("can't unpack {} into the temporary folder: {}",
                      harmless_path(entry).string(), std::strerror(errno)));
    }
  });
}

std::string zipped(const std::map<std::string, std::string>& files) {
  const InUtf8 for_the_names;
  const TempFolder scratch;
  const fs::path zip = scratch / "packed.zip";
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(),
                                                           archive_write_free);
  const auto require = [&](la_ssize_t status) {
    if (status < ARCHIVE_OK)
      throw CannotWork("can't pack a zip: " + complaint_of(writer.get()));
  };
  require(archive_write_set_format_zip(writer.get()));
  require(archive_write_open_filename(writer.get(), zip.c_str()));
  for (const auto& [name, text] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(
        archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(text));
    require(archive_write_header(writer.get(), entry.get()));
    require(archive_write_data(writer.get(), text.data(), text.size()));
  }
  require(archive_write_close(writer.get()));
  return read_file(zip, kGiB);
}

}  // namespace memolab::mark
