#include "harness/own/cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/base/encoding.hpp"
#include "harness/input/printed.hpp"
#include "harness/solutions/ask.hpp"

namespace memolab::own {
namespace {

Cases shortest_first(Cases cases) {
  std::sort(cases.begin(), cases.end(), [](auto& one, auto& other) {
    return std::pair(one.input.size(), one.input) <
           std::pair(other.input.size(), other.input);
  });
  return cases;
}

}  // namespace

Cases cases_in(const fs::path& folder) {
  const auto text_of = [](const fs::path& file) {
    std::string text = decode_text(read_file(file, kLargestInput));
    if (is_binary(text)) throw BadInput(file.string() + " is " + kNotText);
    return text;
  };
  Cases cases;
  std::error_code unreadable;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, unreadable)) {
    fs::path file = entry.path();
    if (file.extension() != ".in" || file.filename().string().starts_with('.'))
      continue;
    auto& [input, output, origin] = cases.emplace_back();
    origin = file;
    input = text_of(file);
    for (const char* ending : {".out", ".ans"}) {
      if (fs::exists(file.replace_extension(ending)))
        output = text_of(file) + "\n";
    }
  }
  if (cases.empty())
    throw BadInput("there is no .in file in " + folder.string(),
                   "a folder with 1.in and 1.out, 2.in and 2.out, and so on");
  return shortest_first(cases);
}

Cases generated_by(const std::string& file, const languages::Settings& settings,
                   int count, Seconds budget) {
  const Task task = load_program(file, settings);
  task.problem();
  const Solution& generator = *task.entries[0].solution;
  Inputs seeds;
  for (int seed = 1; seed <= count; ++seed)
    seeds.push_back({0,
                     {to_value(fmt::format("{}\n", seed)),
                      to_value(std::to_string(seed))}});
  const solutions::Answers answers = solutions::ask(
      generator, {seeds, settings.limits_for(generator), budget});
  if (answers.failure)
    throw BadInput(fmt::format("the generator {} fails on the seed {}: {}",
                               file, answers.values.size() + 1,
                               answers.failure->cause));
  Cases cases;
  std::set<std::string> seen;
  for (const measure::TimedAnswer& answer : answers.values) {
    if (trim(answer.value.text).empty())
      throw BadInput("the generator " + file + " prints nothing");
    if (seen.insert(answer.value.text).second)
      cases.push_back({answer.value.text, "",
                       fmt::format("{}, on the seed {}", file,
                                   &answer - answers.values.data() + 1)});
  }
  return shortest_first(cases);
}

}  // namespace memolab::own
