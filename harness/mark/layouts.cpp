#include "harness/mark/layouts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "harness/base/encoding.hpp"
#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/input/names.hpp"
#include "harness/mark/entries.hpp"
#include "harness/mark/matching.hpp"

namespace memolab::mark {
namespace {

enum class Fit { kNo, kPerhaps, kYes };

struct Layout {
  std::string name;
  // For an entry's name without its ending. The groups are Reading's fields.
  std::string pattern;
  // Looks at all the readings together, and may add what other files say.
  Fit (*examine)(const Listing&, Readings&) = nullptr;
};

// Whether the readings would make one student of entries with different names.
bool joins_entries(const Readings& readings) {
  std::set<std::string> owners, stems;
  for (const Reading& one : readings) {
    owners.insert(one.name + "/" + one.id);
    stems.insert(stem_of(one.entry));
  }
  return owners.size() < stems.size();
}

// Moodle takes the id from between the first two underscores.
Fit examine_moodle(const Listing& /*listing*/, Readings& readings) {
  for (Reading& one : readings) {
    if (one.id.empty()) continue;
    one.name_in_zip = fmt::format("{}_{}_assignsubmission_file_feedback.txt",
                                  replace_all(one.name, "_", " "), one.id);
  }
  return Fit::kYes;
}

// Canvas takes the first two numbers between underscores, and ignores the file
// unless they are a student's and one of that student's files'.
std::string name_for_canvas(const Reading& one) {
  if (one.attachment.empty()) return "";
  return fmt::format(
      "{}{}_{}_feedback.txt",
      one.id.starts_with("anon_") ? "" : replace_all(one.name, "_", "-") + "_",
      one.id, one.attachment);
}

// Many other names have two numbers in them, as hw_2_1001_a has.
Fit examine_canvas(const Listing& listing, Readings& readings) {
  std::erase_if(readings, [](const Reading& one) {
    return one.name.empty() && !one.id.starts_with("anon_");
  });
  if (readings.empty()) return Fit::kNo;
  std::map<std::string, std::string> name_by_id, id_by_attachment;
  std::set<std::string> names, files;
  bool is_consistent = true, is_borne_out = false;
  for (Reading& one : readings) {
    one.name_in_zip = name_for_canvas(one);
    is_consistent &=
        name_by_id.try_emplace(one.id, one.name).first->second == one.name &&
        (one.attachment.empty() ||
         id_by_attachment.try_emplace(one.attachment, one.id).first->second ==
             one.id) &&
        files.insert(one.id + "/" + one.file + one.entry.extension().string())
            .second;
    is_borne_out |= one.is_late || is_known_in(listing.known, {one.name});
    names.insert(one.name.empty() ? one.id : one.name);
  }
  if (is_consistent)
    return names.size() > 1 || is_borne_out ? Fit::kYes : Fit::kPerhaps;
  return names.size() > 1 && joins_entries(readings) ? Fit::kPerhaps : Fit::kNo;
}

// The longest start that all the ids share, up to a separator.
std::string common_prefix(const Readings& readings, char separator) {
  std::string prefix = readings.front().id;
  const auto starts_all = [&] {
    return std::all_of(readings.begin(), readings.end(), [&](auto& one) {
      return one.id.starts_with(prefix) && one.id != prefix;
    });
  };
  while (!prefix.empty() && !(prefix.ends_with(separator) && starts_all()))
    prefix.pop_back();
  return prefix;
}

// The id is TITLE_USERNAME, and both may hold underscores. The receipt of an
// attempt starts with "Name: Ada King (aking)".
Fit examine_blackboard(const Listing& /*listing*/, Readings& readings) {
  std::map<std::string, Student> receipts;
  for (const Reading& one : readings) {
    Student student;
    if (one.file.empty() && one.entry.extension() == ".txt" &&
        RE2::PartialMatch(decode_text(read_if_present(one.entry)),
                          R"(^[^:\n]*: *(.*) \((.*)\)\n)", &student.name,
                          &student.id) &&
        one.id.ends_with("_" + student.id))
      receipts[one.id] = student;
  }
  const std::string title = common_prefix(readings, '_');
  for (Reading& one : readings) {
    const Student student =
        receipts.try_emplace(one.id, Student{"", one.id.substr(title.size())})
            .first->second;
    one.name = student.name;
    one.id = student.id;
  }
  return Fit::kYes;
}

// Only the metadata says who handed in what. A group has several submitters.
Fit examine_gradescope(const Listing& listing, Readings& readings) {
  const fs::path file = listing.folder / "submission_metadata.yml";
  if (!fs::exists(file)) return Fit::kNo;
  Readings named;
  try {
    const YAML::Node metadata = YAML::Load(decode_text(read_file(file)));
    for (const Reading& one : readings) {
      const YAML::Node about = metadata[one.entry.filename().string()];
      if (!about) continue;
      for (const YAML::Node& person : about[":submitters"]) {
        const auto text_of = [&](const char* key) {
          return person[key] && person[key].IsScalar() ? person[key].Scalar()
                                                       : "";
        };
        const std::string id = text_of(":sid");
        named.push_back({.entry = one.entry,
                         .name = text_of(":name"),
                         .id = id.empty() ? text_of(":email") : id});
      }
    }
  } catch (const YAML::Exception& error) {
    throw BadInput("can't read submission_metadata.yml: " + error.msg,
                   "export the submissions again");
  }
  readings = named;
  return Fit::kYes;
}

// A repository is ASSIGNMENT-LOGIN, in ASSIGNMENT-submissions.
Fit examine_github(const Listing& listing, Readings& readings) {
  std::erase_if(readings, [](auto& one) { return !is_folder(one.entry); });
  if (readings.empty()) return Fit::kNo;
  std::string prefix = common_prefix(readings, '-'), slug;
  const bool is_named = RE2::FullMatch(listing.folder.filename().string(),
                                       "(.*-)submissions", &slug) &&
                        prefix.starts_with(slug);
  if (is_named) prefix = slug;
  const bool is_cloned = fs::exists(readings.front().entry / ".git");
  for (Reading& one : readings) one.id.erase(0, prefix.size());
  // Two double-barrelled names may start alike by chance.
  return is_named || (!prefix.empty() && readings.size() >= (is_cloned ? 2 : 3))
             ? Fit::kYes
             : Fit::kNo;
}

// The most distinctive first. docs/marking.md says where each was checked.
const std::vector<Layout>& layouts() {
  static const std::vector<Layout> kAll{
      {"moodle",
       R"((?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*))",
       examine_moodle},
      {"blackboard",
       R"((?P<id>.+?)_attempt_(?P<version>\d{4}(?:-\d\d){5})_?(?P<file>.*))",
       examine_blackboard},
      {"brightspace",
       R"((?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<version>.*?\d{4}.*?)(?: - (?P<file>.*))?)"},
      {"gradescope", R"(submission_\d+)", examine_gradescope},
      {"canvas_quiz",
       R"((?P<name>.*?)(?P<id>\d+)_question_\d+_\d+_(?P<file>.+))"},
      {"address",
       R"((?P<id>[^@ ]+@(?:[[:alnum:]-]+\.)+[[:alpha:]]+)(?:_(?P<version>\d+))?(?:[-_ ]+(?P<file>.*))?)"},
      {"canvas",
       R"((?:(?P<name>.*?[^\d_].*?)_)??(?P<late>LATE_|late_)?(?P<id>\d+|anon_[[:alnum:]]+)_(?:(?P<attachment>\d+)_(?P<file>.+)|text|link))",
       examine_canvas},
      {"github", "(?P<id>.+-.+)", examine_github}};
  return kAll;
}

Readings readings_in(const Layout& layout, const Listing& listing) {
  const RE2 pattern(layout.pattern, RE2::Latin1);
  std::vector<re2::StringPiece> groups(pattern.NumberOfCapturingGroups() + 1);
  const auto group = [&](const char* name) {
    const auto& all = pattern.NamedCapturingGroups();
    return all.contains(name) ? std::string(groups[all.at(name)]) : "";
  };
  Readings readings;
  for (const fs::path& entry : listing.entries) {
    const std::string stem = stem_of(entry);
    if (pattern.Match(stem, 0, stem.size(), RE2::ANCHOR_BOTH, groups.data(),
                      static_cast<int>(groups.size()))) {
      readings.push_back({.entry = entry,
                          .name = group("name"),
                          .id = group("id"),
                          .is_late = !group("late").empty(),
                          .attachment = group("attachment"),
                          .version = group("version"),
                          .file = group("file")});
    }
  }
  return readings;
}

Fit examine(const Layout& layout, const Listing& listing, Readings& readings) {
  if (readings.empty()) return Fit::kNo;
  return layout.examine == nullptr ? Fit::kYes
                                   : layout.examine(listing, readings);
}

[[noreturn]] void refuse_in_doubt(const Layout& layout,
                                  const Readings& readings) {
  constexpr std::size_t kMostShown = 6;
  std::string text =
      "nothing was marked, since it is unclear whose files "
      "these are.\nIn the layout " +
      layout.name + " they would be:";
  for (std::size_t i = 0; i < std::min(readings.size(), kMostShown); ++i) {
    text += fmt::format("\n  {}, by {}", readings[i].entry.filename().string(),
                        trim(readings[i].name + " " + readings[i].id));
  }
  throw BadInput(text, "--layout " + layout.name +
                           ", or --layout names if each file is one student's");
}

}  // namespace

Readings recognise_layout(const Listing& listing) {
  for (const Layout& layout : layouts()) {
    Readings readings = readings_in(layout, listing);
    const Fit fit = examine(layout, listing, readings);
    const bool fits_half = 2 * readings.size() >= listing.entries.size();
    if (fit == Fit::kYes && fits_half) return readings;
    if (fit != Fit::kNo && (fits_half || joins_entries(readings)))
      refuse_in_doubt(layout, readings);
  }
  return {};
}

Readings read_in_layout(const std::string& layout, const Listing& listing) {
  Words names;
  for (const Layout& one : layouts()) names.push_back(one.name);
  names.emplace_back("names");
  const std::size_t chosen = choose_name(layout, names, "layout");
  if (chosen == layouts().size()) return {};
  Readings readings = readings_in(layouts()[chosen], listing);
  examine(layouts()[chosen], listing, readings);
  return readings;
}

}  // namespace memolab::mark
