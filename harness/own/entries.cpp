#include "harness/own/entries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/encoding.hpp"
#include "harness/process/parallel.hpp"

namespace memolab::own {
namespace {

template <class Work>
void unless_rejected(Entry& entry, const Work& work) {
  try {
    work();
  } catch (const languages::Rejected& rejected) {
    entry.rejected = rejected;
  } catch (const CannotWork& error) {
    entry.rejected
        .emplace(error.what() +
                 (error.hint.empty() ? "" : ". Try: " + error.hint))
        .verdict = process::Verdict::kJE;
  }
}

Entries entries_in(const languages::Submission& submission,
                   const std::string& name,
                   const languages::Settings& settings) {
  Entry whole{name, submission};
  std::vector<languages::Attempt> attempts;
  unless_rejected(whole, [&] { attempts = attempts_in(submission, settings); });
  Entries entries;
  for (const languages::Attempt& attempt : attempts) {
    Entry entry{
        attempts.size() > 1 ? fmt::format("{}:{}", name, attempt.line) : name,
        submission, attempt};
    unless_rejected(entry, [&] { entry.solution = attempt.build(); });
    if (entry.rejected && entry.rejected->is_switched_off) {
      whole = entry;
    } else {
      entries.push_back(entry);
    }
  }
  return entries.empty() ? Entries{whole} : entries;
}

}  // namespace

Entries entries_of(const std::vector<languages::Submission>& submissions,
                   const languages::Settings& settings) {
  require_tools(submissions);
  std::vector<Entries> by_file(submissions.size());
  parallel_for(submissions.size(), [&](std::size_t i) {
    const fs::path& file = submissions[i].file;
    const bool is_shared =
        std::any_of(submissions.begin(), submissions.end(), [&](auto& other) {
          return other.file != file && other.file.filename() == file.filename();
        });
    const std::string name =
        printable((is_shared ? file : file.filename()).string());
    by_file[i] =
        entries_in(submissions[i],
                   submissions[i].source.is_markdown && submissions.size() > 1
                       ? fmt::format("{}#{}", name, i + 1)
                       : name,
                   settings);
  });
  Entries all;
  for (const Entries& entries : by_file)
    all.insert(all.end(), entries.begin(), entries.end());
  for (const Entry& entry : all) {
    if (entry.solution) entry.solution->traits.name = entry.name;
  }
  return all;
}

}  // namespace memolab::own
