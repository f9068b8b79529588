// Reading a table of the totals that the first player loses, for each n.
#pragma once

#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>

namespace memolab::tests {

inline std::map<int, std::set<int>> losing_totals(const std::string& path) {
  std::map<int, std::set<int>> rows;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    std::istringstream fields(line);
    int n = 0;
    char comma = 0;
    if (!(fields >> n >> comma)) continue;
    std::set<int>& totals = rows[n];
    for (int total = 0; fields >> total;) totals.insert(total);
  }
  return rows;
}

}  // namespace memolab::tests
