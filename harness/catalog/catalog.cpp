#include "harness/catalog/catalog.hpp"

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/input/names.hpp"

namespace memolab::catalog {
namespace {

std::string choose_map(const std::string& typed) {
  if (typed.empty()) return maps().front().name;
  std::vector<std::string> names;
  for (const Map& map : maps()) names.push_back(map.name);
  return names[choose_name(typed, names, "map")];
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

std::string solver_id(Game game, const std::string& variant,
                      const std::string& map, const std::string& experiment) {
  return name_of(game) + "/" + variant + (map.empty() ? "" : "/" + map) +
         (experiment.empty() ? "" : "+" + experiment);
}

std::string Solver::id() const {
  return solver_id(game(), variant->name, map, experiment);
}

std::string Solver::label() const {
  return variant->name + (map.empty() ? "" : " (" + map + ")");
}

bool Solver::on_default_map() const {
  return experiment.empty() && (map.empty() || map == maps().front().name);
}

std::vector<const Variant*> variants_of(Game game) {
  std::vector<const Variant*> found;
  for (const Variant& variant : variants()) {
    if (variant.game == game) found.push_back(&variant);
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
      if (!variant.experiments || !map.hashes) continue;
      solvers.push_back({&variant, map.name, "same_hash"});
      solvers.push_back({&variant, map.name, "reserved"});
    }
  }
  return solvers;
}

std::vector<Solver> solvers_of(Game game) {
  std::vector<Solver> solvers = all_solvers();
  std::erase_if(solvers,
                [&](const Solver& solver) { return solver.game() != game; });
  return solvers;
}

std::vector<Solver> ladder(Game game, const std::string& map) {
  const std::string chosen = choose_map(map);
  std::vector<Solver> solvers;
  for (const Variant* variant : variants_of(game)) {
    solvers.push_back({variant, variant->each_map ? chosen : ""});
  }
  return solvers;
}

Solver fastest(Game game) {
  for (const Solver& solver : ladder(game)) {
    if (solver.variant->fastest) return solver;
  }
  throw CannotWork("no variant of " + name_of(game) + " is declared FASTEST");
}

Solver choose(Game game, const std::string& variant, const std::string& map) {
  const std::vector<Solver> solvers = ladder(game, map);
  std::vector<std::string> names;
  std::vector<std::string> with_maps;
  for (const Solver& solver : solvers) {
    names.push_back(solver.variant->name);
    if (solver.variant->each_map)
      with_maps.push_back("--variant " + names.back());
  }
  Solver chosen =
      variant.empty()
          ? fastest(game)
          : solvers[choose_name(variant, names, name_of(game) + " variant")];
  if (!map.empty() && !chosen.variant->each_map) {
    throw BadInput(chosen.variant->name + " uses no map",
                   in_words(with_maps, "or"));
  }
  return chosen;
}

const Variant* find_variant(Game game, std::string_view name) {
  for (const Variant* variant : variants_of(game)) {
    if (variant->name == name) return variant;
  }
  return nullptr;
}

}  // namespace memolab::catalog
