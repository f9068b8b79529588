// How each platform names the files and folders of a class's download.
#pragma once

#include <optional>

#include "harness/mark/roster.hpp"

namespace memolab::mark {

// What the name of one file or folder says. Its texts are bytes, not yet UTF-8.
struct Reading {
  fs::path entry;
  std::string name{}, id{};
  bool is_late = false;
  std::string attachment{};   // The platform's number for the file.
  std::string version{};      // Of a student who handed in several times.
  std::string file{};         // The student's own name for it, without ending.
  std::string name_in_zip{};  // Of feedback that the platform would take back.
};

using Readings = std::vector<Reading>;

struct Listing {
  fs::path folder;
  std::vector<fs::path> entries;
  const Roster& known;  // Whoever is on the roster or was marked before.
};

// The entries that fit the layout, if it is the one that all of them point to.
// With none there are no readings. Throws BadInput if that is in doubt.
Readings recognise_layout(const Listing& listing);

// The same for a layout that the user has named.
Readings read_in_layout(const std::string& layout, const Listing& listing);

}  // namespace memolab::mark
