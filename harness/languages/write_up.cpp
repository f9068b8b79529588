#include "harness/languages/write_up.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/languages/cpp/mask.hpp"
#include "harness/languages/languages.hpp"
#include "harness/languages/markdown.hpp"

namespace memolab::languages {
namespace {

bool defines(const std::string& text, const std::string& methods) {
  return std::any_of(
      all_languages().begin(), all_languages().end(),
      [&](auto* language) { return language->defines(text, methods); });
}

// Lines from within a function, quoted to explain them.
bool is_fragment(const FencedBlock& block, const std::string& methods) {
  return !defines(block.code, methods) &&
         RE2::PartialMatch(mask_non_code(block.code),
                           R"(^\s*(if|else|for|while|do|switch|return)\b)");
}

// The method with nothing in it, quoted from the task.
bool is_signature(const FencedBlock& block, const std::string& methods) {
  const RE2 empty_method(
      methods + R"(\s*\([^()]*\)[^:{\n]*[:{](\s|[};]|pass|\.\.\.|(#|//).*)*$)");
  return RE2::PartialMatch(block.code, empty_method);
}

std::vector<FencedBlock> whole_blocks_of(const std::string& text,
                                         const std::string& methods) {
  std::vector<FencedBlock> blocks = fenced_blocks_of(text);
  std::erase_if(blocks,
                [&](auto& block) { return is_fragment(block, methods); });
  if (std::any_of(blocks.begin(), blocks.end(), [&](auto& block) {
        return defines(block.code, methods) && !is_signature(block, methods);
      }))
    std::erase_if(blocks,
                  [&](auto& block) { return is_signature(block, methods); });
  return blocks;
}

}  // namespace

bool is_write_up(const Source& source) {
  const fs::path& file = source.files.front();
  const std::string &text = source.text, methods = any_method(source.problems);
  if (RE2::FullMatch(ending_of(file), "md|markdown")) return true;
  std::string outside = text;
  bool is_defined_inside = false;
  for (const FencedBlock& block : fenced_blocks_of(text)) {
    if (!defines(block.code, methods)) continue;
    // C++ is read with any prose in it, and may have code outside the fences.
    const Language* language =
        find_language(language_of("", block.code, source.problems));
    if (language != nullptr && language->joins_blocks) return false;
    is_defined_inside = true;
    outside = replace_all(outside, block.code, "");
  }
  return is_defined_inside && !defines(outside, methods);
}

// A solution comes with the blocks before it that only declare things. People
// label a block wrongly, or not at all, so its contents count first.
std::vector<Submission> solutions_in_write_up(const Source& source) {
  const fs::path& file = source.files.front();
  const std::string &text = source.text, methods = any_method(source.problems);
  std::vector<Submission> solutions;
  const auto add = [&](const Language* language,
                       const std::vector<FencedBlock>& blocks) {
    solutions.push_back({file,
                         {.text = in_their_places(blocks),
                          .files = {file},
                          .problems = source.problems,
                          .is_markdown = true},
                         language});
  };
  std::map<const Language*, std::vector<FencedBlock>> waiting;
  std::string other_language;
  for (const FencedBlock& block : whole_blocks_of(text, methods)) {
    std::string name = language_of(block.label, block.code, source.problems);
    const Language* language = find_language(name);
    if (language != nullptr && !language->defines(block.code, methods))
      language =
          find_language(name = language_of("", block.code, source.problems));
    if (language == nullptr) {
      if (other_language.empty()) other_language = name;
    } else if (language->defines(block.code, methods)) {
      waiting[language].push_back(block);
      if (!language->joins_blocks)
        add(language, std::exchange(waiting[language], {}));
    } else {
      if (!RE2::FullMatch(block.label, R"(|h|hpp|c\+\+\d+|cplusplus)"))
        language = language_by_ending(block.label);
      if (language != nullptr &&
          (language->joins_blocks ||
           RE2::PartialMatch(block.code, R"(^\s*(import|from|def|class)\s)")))
        waiting[language].push_back(block);
    }
  }
  for (const auto& [language, blocks] : waiting) {
    if (language->joins_blocks &&
        language->defines(in_their_places(blocks), methods))
      add(language, blocks);
  }
  const auto start = [](const Submission& one) {
    return one.source.text.find_first_not_of('\n');
  };
  std::sort(solutions.begin(), solutions.end(),
            [&](auto& one, auto& other) { return start(one) < start(other); });
  if (!solutions.empty()) return solutions;
  return {{.file = file,
           .source = {.text = "", .is_markdown = true},
           .other_language = other_language}};
}

}  // namespace memolab::languages
