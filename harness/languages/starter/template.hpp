// Filling in the files of kit/.
//
// A line "@a !b" keeps the lines below it only if the fact a holds and b does
// not, up to the next line that starts with @. $name stands for a text, and a
// line is repeated for each line of that text.
#pragma once

#include <map>
#include <set>
#include <string>

namespace memolab::languages {

struct Filling {
  std::set<std::string> facts{};
  std::map<std::string, std::string> texts{};
};

std::string from_template(const std::string& name, const Filling& filling);

}  // namespace memolab::languages
