// A folder's checker and validator: methods that say yes or no.
#pragma once

#include "harness/folder/member.hpp"

namespace memolab::folder {

class Predicate {
 public:
  // It takes the problem's arguments, and then those named in `more`.
  Predicate(const Problem& problem, const std::string& method,
            const Words& more, const fs::path& folder, const Entry& file,
            const languages::Settings& settings);

  std::vector<bool> holds_for(const Inputs& inputs) const;
  std::string all_text() const { return member_->all_text(); }

 private:
  Problem own_;
  std::shared_ptr<Member> member_;
};

// An answer of another type is wrong, and the checker need not expect one.
std::vector<bool> checked_by(const Predicate& checker, Type answer_type,
                             const std::vector<Claim>& claims);

Inputs kept_by(const Predicate& validator, const Inputs& inputs);

// Whether an answer has the type. An empty tree or linked list is null.
bool has_type(const Value& answer, Type type);

}  // namespace memolab::folder
