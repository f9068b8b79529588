// Reading limits as statements write them.
#pragma once

#include "harness/inferred/limit.hpp"

namespace memolab::inferred {

class Grammar {
 public:
  // The page may give a part another name, as `n == nums.length` and
  // `edges[i] = [u, v]` do. That, and a limit on a row's length, also settle
  // the arguments' layouts.
  Grammar(Arguments& arguments, const std::string& page);

  // Nothing unless all of the line is understood.
  std::optional<Limit> read(const std::string& line) const;

 private:
  std::string resolve(const std::string& written) const;
  std::string rewritten(std::string line) const;
  std::optional<Limit> read_sentence(const std::string& line) const;

  const Arguments& arguments_;
  std::map<std::string, std::string> other_names_;
};

}  // namespace memolab::inferred
