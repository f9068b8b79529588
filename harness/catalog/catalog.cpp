#include "harness/catalog/catalog.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/input/names.hpp"

namespace memolab::catalog {
namespace {

std::string choose_map(const std::string& typed) {
  if (typed.empty()) return maps().front().name;
  std::vector<std::string> names;
  for (const Map& map : maps()) names.push_back(map.name);
  for (const MissingMap& map : missing_maps()) names.push_back(map.name);
  const std::size_t chosen = choose_name(typed, names, "map");
  if (chosen < maps().size()) return names[chosen];
  throw CannotWork(missing_maps()[chosen - maps().size()].note(),
                   "install it, and build memolab again");
}

}  // namespace

Heading heading_of(std::string_view source) {
  Heading heading;
  for (const std::string& line : lines_of(source)) {
    if (!line.starts_with("//")) break;
    const std::string text = trim(line.substr(2));
    if (heading.title.empty()) {
      heading.title = text;
    } else if (const std::size_t space = text.find(". Space ");
               text.starts_with("Time ") && space != std::string::npos) {
      heading.time = text.substr(5, space - 5);
      heading.space = text.substr(space + 8, text.size() - space - 9);
    } else if (text.starts_with("Bottleneck: ")) {
      heading.bottleneck = text.substr(12);
    } else {
      std::string& part =
          heading.bottleneck.empty() ? heading.idea : heading.bottleneck;
      part += (part.empty() ? "" : " ") + text;
    }
  }
  return heading;
}

std::string solver_id(const Problem& problem, const std::string& variant,
                      const std::string& map, const std::string& experiment) {
  return problem.name + "/" + variant + (map.empty() ? "" : "/" + map) +
         (experiment.empty() ? "" : "+" + experiment);
}

std::string Solver::id() const {
  return solver_id(problem(), variant->name, map, experiment);
}

bool Solver::on_default_map() const {
  return experiment.empty() && (map.empty() || map == maps().front().name);
}

bool Solver::is_fastest() const {
  return fastest(problem()).variant == variant;
}

Problems all_problems() {
  Problems all;
  for (const Problem& problem : problems()) all.push_back(&problem);
  return all;
}

const Problem* problem_called(std::string_view typed) {
  for (const Problem& problem : problems()) {
    Words names = problem.details.other_names;
    names.insert(names.end(), {problem.name, problem.title});
    if (problem.leetcode != 0)
      names.push_back(std::to_string(problem.leetcode));
    for (const std::string& name : names) {
      if (squash(name) == squash(typed) && !squash(typed).empty())
        return &problem;
    }
  }
  return nullptr;
}

const Problem& choose_problem(std::string_view typed) {
  if (const Problem* called = problem_called(typed)) return *called;
  Words names;
  for (const Problem& problem : problems()) names.push_back(problem.name);
  return problems()[choose_name(typed, names, "problem")];
}

const Problem* find_problem(std::string_view name) {
  for (const Problem& problem : problems()) {
    if (problem.name == name) return &problem;
  }
  return nullptr;
}

const Problem& problem_of(const std::string& solver_id) {
  const std::string name = solver_id.substr(0, solver_id.find('/'));
  if (const Problem* known = find_problem(name)) return *known;
  static std::mutex mutex;
  static std::map<std::string, Problem> unknown;
  const std::lock_guard lock(mutex);
  return unknown.try_emplace(name, Problem{name, name}).first->second;
}

std::vector<const Variant*> variants_of(const Problem& problem) {
  std::vector<const Variant*> found;
  for (const Variant& variant : variants()) {
    if (variant.problem == &problem) found.push_back(&variant);
  }
  return found;
}

std::vector<Solver> all_solvers() {
  std::vector<Solver> solvers;
  for (const Variant& variant : variants()) {
    if (variant.each_map) {
      for (const Map& map : maps()) solvers.push_back({&variant, map.name});
    } else {
      solvers.push_back({&variant});
    }
  }
  return solvers;
}

std::vector<Solver> experiments() {
  std::vector<Solver> solvers;
  for (const Variant& variant : variants()) {
    for (const Map& map : maps()) {
      if (variant.experiments && map.abilities.takes_a_hash)
        solvers.push_back({&variant, map.name, "same_hash"});
      if (variant.experiments && map.abilities.reserves)
        solvers.push_back({&variant, map.name, "reserved"});
    }
  }
  return solvers;
}

std::vector<Solver> solvers_of(const Problem& problem) {
  std::vector<Solver> solvers = all_solvers();
  std::erase_if(solvers, [&](const Solver& solver) {
    return &solver.problem() != &problem;
  });
  return solvers;
}

std::vector<Solver> steps_of(const Problem& problem, const std::string& map) {
  const std::string chosen = choose_map(map);
  std::vector<Solver> solvers;
  for (const Variant* variant : variants_of(problem)) {
    solvers.push_back({variant, variant->each_map ? chosen : ""});
  }
  return solvers;
}

Solver fastest(const Problem& problem) {
  for (const Solver& solver : steps_of(problem)) {
    if (solver.variant->fastest) return solver;
  }
  return steps_of(problem).back();
}

Solver choose(const Problem& problem, const std::string& variant,
              const std::string& map) {
  const std::vector<Solver> solvers = steps_of(problem, map);
  std::vector<std::string> names;
  std::vector<std::string> with_maps;
  for (const Solver& solver : solvers) {
    names.push_back(solver.variant->name);
    if (solver.variant->each_map)
      with_maps.push_back("--variant " + names.back());
  }
  Solver chosen =
      variant.empty()
          ? fastest(problem)
          : solvers[choose_name(variant, names, problem.name + " variant")];
  if (!map.empty() && !chosen.variant->each_map) {
    throw BadInput(chosen.variant->name + " uses no map",
                   in_words(with_maps, "or"));
  }
  return chosen;
}

const Variant* find_variant(const Problem& problem, std::string_view name) {
  for (const Variant* variant : variants_of(problem)) {
    if (variant->name == name) return variant;
  }
  return nullptr;
}

}  // namespace memolab::catalog
