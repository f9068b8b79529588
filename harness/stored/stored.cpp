#include "harness/stored/stored.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/encoding.hpp"

namespace memolab::stored {
namespace {

Json parse_stored(const fs::path& path) {
  std::string text = read_file(path);
  // Decoding would also straighten spaces inside strings, so only if needed.
  if (text.find('\0') != std::string::npos || text.ends_with('\x1A'))
    text = decode_text(text);
  try {
    return parse_json(text);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{} is damaged or is not JSON: {}",
                               path.string(), error.what()));
  }
}

}  // namespace

double rounded(double value) { return std::stod(fmt::format("{:.6g}", value)); }

Json read_stored_json(const fs::path& path, const std::string& kind,
                      int newest) {
  Json json = parse_stored(path);
  const auto refuse = [&](const std::string& why,
                          const std::string& hint = "") {
    throw BadInput(path.string() + " " + why, hint);
  };
  if (!json.is_object() || !json.contains("format_version")) {
    refuse(json.contains("context")
               ? "is Google Benchmark's JSON, not a memolab " + kind
               : "is not a memolab " + kind + ": it has no format_version");
  }
  const Json& version = json["format_version"];
  if (!version.is_number_unsigned() || version == 0) {
    refuse("is damaged: its format_version is " + json_text(version, -1));
  }
  if (version > newest) {
    refuse(
        fmt::format("has the newer format {}, and this memolab reads up to {}",
                    json_text(version), newest),
        "upgrade memolab");
  }
  if (json["kind"] != kind) {
    refuse(fmt::format("is not a {}: its kind is {}", kind,
                       json_text(json["kind"], -1)));
  }
  return json;
}

std::string stored_text(const Json& json) {
  std::vector<std::string> members;
  for (const auto& [name, value] : json.items()) {
    std::string text = json_text(value, -1);
    if (value.is_structured() && text.size() > 100) {
      std::vector<std::string> lines;
      for (const auto& [key, element] : value.items()) {
        lines.push_back((value.is_object() ? json_text(key) + ": " : "") +
                        json_text(element, -1));
      }
      text = fmt::format("{}\n    {}\n  {}", text.front(),
                         fmt::join(lines, ",\n    "), text.back());
    }
    members.push_back(fmt::format("  \"{}\": {}", name, text));
  }
  return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

Json as_json(const measure::Commit& commit) {
  return {{"id", or_null(commit.id)},
          {"time", commit.time},
          {"changed", commit.changed},
          {"subject", commit.subject}};
}

measure::Commit commit_from(const Json& json) {
  return {optional_field<std::string>(json, "id"),
          field<std::int64_t>(json, "time"), field<bool>(json, "changed"),
          field<std::string>(json, "subject")};
}

Json as_json(const process::Machine& machine) {
  return {{"id", machine.id},
          {"cpu", machine.cpu},
          {"system", machine.system},
          {"cores", machine.cores},
          {"memory_bytes", machine.memory}};
}

process::Machine machine_from(const Json& json) {
  return {field<std::string>(json, "id"), field<std::string>(json, "cpu"),
          field<std::string>(json, "system"), field<unsigned>(json, "cores"),
          field<Bytes>(json, "memory_bytes")};
}

Json as_json(const measure::Counts& counts) {
  return {{"calls", counts.calls},
          {"memo_hits", counts.memo_hits},
          {"states", counts.states},
          {"allocations", counts.allocations},
          {"peak_bytes", counts.peak_bytes}};
}

measure::Counts counts_from(const Json& json) {
  const auto number = [&](const char* name) {
    return field<std::uint64_t>(json, name);
  };
  return {number("calls"), number("memo_hits"), number("states"),
          number("allocations"), number("peak_bytes")};
}

}  // namespace memolab::stored
