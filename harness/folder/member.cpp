#include "harness/folder/member.hpp"

#include <fmt/format.h>

#include "harness/languages/submissions.hpp"
#include "harness/own/entries.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::folder {

std::shared_ptr<Member> Member::read(const Problem& problem,
                                     const fs::path& folder, const Entry& file,
                                     const languages::Settings& settings,
                                     const std::string& remedy) {
  const fs::path path = (folder / file.text).lexically_normal();
  if (!is_file_within(path, folder))
    throw file.fault(
        fmt::format("there is no file {} in the folder", file.text), remedy);
  const std::vector<languages::Submission> found =
      languages::find_submissions({path}, languages::Authors::kOne, {&problem})
          .found;
  if (found.size() != 1 || found[0].language == nullptr) {
    throw file.fault(
        fmt::format(
            "{} can't be used: {}", file.text,
            found.size() == 1 && !found[0].why_unreadable.empty()
                ? found[0].why_unreadable
                : "it is not one solution in a language that the judge takes"),
        "a .py, .cpp or .java file");
  }
  auto member = std::make_shared<Member>(problem, found[0], settings);
  member->traits.name = file.text;
  return member;
}

Member::Member(const Problem& problem, languages::Submission submission,
               const languages::Settings& settings)
    : Solution(problem, submission.source),
      submission_(std::move(submission)),
      settings_{
          .problem = &problem,
          .limits = process::judge_limits(process::kForever),
          .compile_limit = std::max(settings.compile_limit, Seconds(60))} {
  traits.language = submission_.language->name;
  traits.allowances = submission_.language->allowances;
}

std::string Member::all_text() const {
  std::string text = traits.language + source.text;
  for (const auto& [name, code] : source.modules) text += name + code;
  return text;
}

const Solution& Member::built() const {
  const std::lock_guard lock(mutex_);
  if (built_) return *built_;
  const own::Entries entries = own::entries_of({submission_}, settings_);
  if (entries.size() > 1)
    throw BadInput(fmt::format("{} holds {} attempts", path(), entries.size()),
                   "a file for each");
  if (const auto& rejected = entries[0].rejected)
    throw BadInput(
        fmt::format("{} can't be run: {}", path(), rejected->what()));
  built_ = entries[0].solution;
  built_->traits = traits;
  return *built_;
}

void Member::add_probes() const {
  const std::lock_guard lock(mutex_);
  if (!has_probes_) built().add_probes();
  has_probes_ = true;
}

process::Outcome Member::run(process::Command command, BuildKind kind) const {
  if (kind == BuildKind::kProbed) add_probes();
  return built().run(std::move(command), kind);
}

Values Member::answers(const Inputs& inputs, const std::string& remedy) const {
  const solutions::Answers replies = solutions::ask(
      *this,
      {inputs, process::judge_limits(2 * traits.allowances.time_limit, kGiB)});
  if (replies.failure) {
    const int line = replies.finding ? replies.finding->line : 0;
    throw BadInput(
        fmt::format("{}{}: it fails on {}: {}", path(),
                    line > 0 ? ", " + source.place(line, line) : "",
                    with_names(problem, inputs[replies.values.size()]),
                    replies.failure->cause),
        replies.ran_out()
            ? "lower limits, or a faster method in this file's place"
            : remedy);
  }
  Values values;
  for (const measure::TimedAnswer& reply : replies.values)
    values.push_back(reply.value);
  return values;
}

}  // namespace memolab::folder
