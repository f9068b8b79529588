// Does each solution of a folder get the verdict that the folder says it must?
#pragma once

#include "harness/folder/folder.hpp"
#include "harness/judge/judge.hpp"

namespace memolab::authoring {

struct Reviewed {
  folder::Listed listed;
  judge::Judgement judgement{};

  bool is_as_listed() const { return listed.may_get(judgement.verdict); }
};

struct Review {
  std::shared_ptr<const folder::Contents> contents;
  std::vector<Reviewed> solutions{};  // In the folder's order.
  Words notes{};                      // On how it was read.

  bool passes() const;
};

Review review(const std::shared_ptr<const folder::Contents>& contents,
              const judge::Options& options, const Progress& progress);

std::string as_text(const Review& review, bool colour);
Json as_json(const Review& review);

}  // namespace memolab::authoring
