#include "harness/folder/predicate.hpp"

#include <fmt/format.h>

#include "harness/input/printed.hpp"
#include "harness/own/choosing.hpp"

namespace memolab::folder {

Predicate::Predicate(const Problem& problem, const std::string& method,
                     const Words& more, const fs::path& folder,
                     const Entry& file, const languages::Settings& settings) {
  Words names;
  for (const Parameter& parameter : problem.parameters)
    names.push_back(parameter.name);
  names.insert(names.end(), more.begin(), more.end());
  own_ = own::problem_for({method, names});
  member_ = Member::read(
      own_, folder, file, settings,
      fmt::format("write it, with def {}({}) that returns True or False",
                  method, fmt::join(names, ", ")));
}

std::vector<bool> Predicate::holds_for(const Inputs& inputs) const {
  std::vector<bool> verdicts;
  for (const Value& answer :
       member_->answers(inputs, "mend it, so that it returns false there")) {
    if (answer.kind != Value::kTruth)
      throw BadInput(fmt::format("{}: {} returns {}", member_->path(),
                                 own_.method, abridged(answer)),
                     "return true or false on every path");
    verdicts.push_back(answer.number != 0);
  }
  return verdicts;
}

std::vector<bool> checked_by(const Predicate& checker, Type answer_type,
                             const std::vector<Claim>& claims) {
  std::vector<bool> verdicts;
  Inputs asked;
  for (const auto& [input, expected, answer] : claims) {
    verdicts.push_back(has_type(answer, answer_type));
    if (!verdicts.back()) continue;
    Values& arguments = asked.emplace_back(input).arguments;
    arguments.insert(arguments.end(), {expected, answer});
  }
  const std::vector<bool> accepted = checker.holds_for(asked);
  for (std::size_t i = 0, next = 0; i < verdicts.size(); ++i)
    verdicts[i] = verdicts[i] && accepted[next++];
  return verdicts;
}

Inputs kept_by(const Predicate& validator, const Inputs& inputs) {
  const std::vector<bool> is_valid = validator.holds_for(inputs);
  Inputs kept;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (is_valid[i]) kept.push_back(inputs[i]);
  }
  return kept;
}

bool has_type(const Value& answer, Type type) {
  if (answer.kind == Value::kNull && type.form >= Type::kLinked) return true;
  if (answer.kind == Value::kList && type.depth > 1) {
    --type.depth;
    return std::all_of(answer.items.begin(), answer.items.end(),
                       [&](const Value& item) { return has_type(item, type); });
  }
  try {
    // A number would be taken for its digits.
    return fitted(answer, type) == answer || type.scalar == Value::kReal;
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace memolab::folder
