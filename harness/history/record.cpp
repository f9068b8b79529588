#include "harness/history/record.hpp"

#include <algorithm>
#include <tuple>

#include "harness/base/text.hpp"
#include "harness/process/parallel.hpp"
#include "harness/stored/stored.hpp"

namespace memolab::history {
namespace {

// A run's own text must not choose where a file goes.
std::string safe_name(std::string text) {
  std::erase_if(text, [](unsigned char letter) {
    return std::isalnum(letter) == 0 && letter != '-';
  });
  return text.empty() ? "unknown" : text.substr(0, 40);
}

Record record_from(const Json& json) {
  using stored::field;
  Record record{
      field<std::string>(json, "date"),
      stored::optional_field<std::string>(json, "label"),
      stored::commit_from(field<Json>(json, "commit")),
      stored::machine_from(field<Json>(json, "machine")),
      field<measure::Toolchain>(json, "toolchain"),
      field<std::vector<std::pair<std::string, double>>>(json, "seconds")};
  for (const auto& [name, seconds] : record.seconds) {
    if (seconds <= 0)
      throw BadInput("the time of " + name + " is not above zero");
  }
  return record;
}

}  // namespace

Record record_of(const bench::Run& run) {
  Record record{run.date,    run.label,     run.commit,
                run.machine, run.toolchain, {}};
  for (const bench::Measurement& measured : run.benchmarks) {
    if (measured.ok())
      record.seconds.emplace_back(measured.name(),
                                  stored::rounded(measured.time().count()));
  }
  return record;
}

std::string record_text(const Record& record) {
  Json seconds = Json::array();
  for (const auto& [name, time] : record.seconds)
    seconds.push_back(Json::array({name, time}));
  return stored::stored_text({{"format_version", kRecordFormat},
                              {"kind", "history record"},
                              {"date", record.date},
                              {"label", record.label},
                              {"commit", stored::as_json(record.commit)},
                              {"machine", stored::as_json(record.machine)},
                              {"toolchain", record.toolchain},
                              {"seconds", seconds}});
}

fs::path add_record(const fs::path& folder, const Record& record) {
  const std::string text = record_text(record);
  fs::path file = folder / safe_name(record.machine.id) /
                  (safe_name(record.date.substr(0, 10)) + "-" +
                   safe_name(record.commit.id.substr(0, 8)) + "-" +
                   fingerprint(text) + ".json");
  write_file(file, text);
  return file;
}

Records read_records(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code missing;
  for (const auto& entry : fs::recursive_directory_iterator(
           folder, fs::directory_options::skip_permission_denied, missing)) {
    const fs::path& file = entry.path();
    if (file.extension() == ".json" &&
        !file.filename().string().starts_with('.'))
      files.push_back(file);
  }
  std::sort(files.begin(), files.end());
  std::vector<Record> records(files.size());
  std::vector<std::string> faults(files.size());
  parallel_for(files.size(), [&](std::size_t i) {
    try {
      records[i] = stored::read_stored(files[i], "history record",
                                       kRecordFormat, record_from);
    } catch (const BadInput& error) {
      faults[i] = error.what();
    }
  });
  Records found;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (faults[i].empty()) {
      found.readable.push_back(std::move(records[i]));
    } else {
      found.damaged.push_back(faults[i]);
    }
  }
  std::stable_sort(found.readable.begin(), found.readable.end(),
                   [](const Record& one, const Record& other) {
                     return std::tie(one.commit.time, one.date) <
                            std::tie(other.commit.time, other.date);
                   });
  return found;
}

}  // namespace memolab::history
