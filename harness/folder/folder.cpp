#include "harness/folder/folder.hpp"

#include <fmt/format.h>

#include <climits>

#include "harness/folder/making.hpp"
#include "harness/input/names.hpp"
#include "harness/languages/cache.hpp"
#include "harness/measure/build.hpp"
#include "harness/process/machine.hpp"

namespace memolab::folder {
namespace {

// Tried before anything else, so they are few.
constexpr std::ptrdiff_t kHardTests = 4;

std::string kept_tests(const Contents& contents, const Progress& progress) {
  const languages::Cache cache(process::this_program(), contents.recipe());
  const TempFolder scratch;
  if (cache.has("tests")) return read_file(cache.folder() / "tests", kGiB);
  std::string text = tests_text(make_tests(contents, progress));
  write_scratch(scratch / "tests", text);
  cache.keep("tests", scratch / "tests");
  return text;
}

void add_tests(Problem& problem, const std::shared_ptr<const Tests>& tests) {
  problem.small = [=] { return tests->small; };
  problem.edges = [=] { return tests->edges; };
  problem.large = [=] {
    return Inputs(tests->large.rbegin(), tests->large.rend());
  };
  problem.hard = [=] {
    return Inputs(
        tests->large.begin(),
        tests->large.begin() + std::min(kHardTests, std::ssize(tests->large)));
  };
  problem.known = [=](const Input& input) {
    const auto found = tests->answers.find(input.arguments);
    return found == tests->answers.end() ? std::nullopt
                                         : std::optional(found->second);
  };
  problem.folder->seeded = tests->seeded;
  if (problem.answer_type.largest == LLONG_MAX &&
      std::none_of(tests->answers.begin(), tests->answers.end(),
                   [](auto& known) { return exceeds(known.second, INT_MAX); }))
    problem.answer_type.largest = INT_MAX;
}

// From the limits or, if they are not enough, the test that is nearest in size.
Input of_size(const Contents& contents, std::int64_t size) {
  const Problem& problem = contents.problem;
  if (contents.why_not_from_limits.empty() && !problem.folder->keep_valid) {
    for (const inferred::Shape shape :
         {inferred::Shape::kRandom, inferred::Shape::kExample}) {
      if (auto input = problem.inferred->shapes[static_cast<int>(shape)](size))
        return *input;
    }
    throw BadInput(fmt::format("no input of size {} keeps the limits of {}: {}",
                               format_count(size), problem.title,
                               fmt::join(problem.folder->limits, "; ")));
  }
  const Inputs& all = problem.folder->seeded;
  return *std::min_element(all.begin(), all.end(), [&](auto& one, auto& other) {
    return std::abs(one.size - size) < std::abs(other.size - size);
  });
}

}  // namespace

std::vector<Manifest> shipped() {
  std::set<fs::path> folders;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(
           measure::this_build().folder / "share/memolab", missing))
    folders.insert(entry);
  std::vector<Manifest> all;
  all.reserve(folders.size());
  for (const fs::path& folder : folders) all.push_back(read_manifest(folder));
  return all;
}

bool is_folder(const std::string& path) {
  std::error_code missing;
  return !path.empty() &&
         (fs::path(path).filename() == kManifest ||
          fs::is_regular_file(fs::path(path) / kManifest, missing));
}

std::optional<fs::path> folder_named(const std::string& word) {
  if (is_folder(word))
    return fs::path(word).filename() == kManifest
               ? (fs::path(word).parent_path() / ".").lexically_normal()
               : fs::path(word);
  if (contains(word, "/") &&
      (word.starts_with('.') || fs::exists(word) || word.starts_with('/')))
    throw BadInput(
        fmt::format("there is no {}", (fs::path(word) / kManifest).string()),
        "memolab new, which makes a problem's folder");
  if (catalog::problem_called(word) != nullptr) return std::nullopt;
  Words names;
  for (const Problem& problem : catalog::problems())
    names.push_back(problem.name);
  for (const Manifest& manifest : shipped()) {
    names.push_back(manifest.name());
    for (const std::string& name :
         {manifest.name(), manifest.title, std::to_string(manifest.leetcode)}) {
      if (squash(name) == squash(word) && name != "0") return manifest.folder;
    }
  }
  choose_name(word, names, "problem");  // It suggests the nearest.
  return std::nullopt;
}

std::shared_ptr<const Contents> open_folder(const fs::path& folder,
                                            const languages::Settings& settings,
                                            const Progress& progress,
                                            const languages::Warn& warn) {
  const auto shared = std::make_shared<Contents>(folder, settings);
  check_isolation(settings, warn);
  const Contents& contents = *shared;
  Problem& problem = shared->problem;
  if (contents.checker) {
    problem.folder->checker = [&contents, type = problem.answer_type](
                                  const std::vector<Claim>& claims) {
      return checked_by(*contents.checker, type, claims);
    };
  }
  if (contents.validator || contents.promised_answer > 0 ||
      problem.is_program() || !contents.why_not_from_limits.empty()) {
    problem.folder->keep_valid = [&contents](Inputs inputs) {
      return allowed_among(contents, std::move(inputs));
    };
  }
  const std::string text = kept_tests(contents, progress);
  problem.folder->fingerprint =
      fingerprint(text + contents.manifest.answers.text +
                  (contents.checker ? contents.checker->all_text() : ""));
  add_tests(problem, std::make_shared<const Tests>(tests_from(text, problem)));
  problem.generate =
      problem.vary = [&contents](std::int64_t size, Random& /*random*/) {
        return of_size(contents, size);
      };
  return shared;
}

}  // namespace memolab::folder
