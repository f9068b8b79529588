#include "harness/report/advice.hpp"

#include <fmt/format.h>

#include <map>

#include "harness/report/wording.hpp"
#include "harness/view/table.hpp"

namespace memolab::report {
namespace {

using timing::Relation;

const Measurement* cell_of(const Slice& row, const std::string& map) {
  for (const Measurement* cell : finished(row)) {
    if (cell->map == map) return cell;
  }
  return nullptr;
}

// A memo with no role counts only in a problem that has no other.
std::optional<Slice> row_for(const Run& run, const Problem& problem,
                             const Advice& advice) {
  std::optional<Slice> found;
  for (const Slice& row :
       map_rows(run, problem, advice.states, Pairing::kInTurns)) {
    if (!row.front()->counts) continue;
    const std::string role = role_of(*row.front());
    if (role == advice.key + "_key") return row;
    if (role.empty() && advice.key == "integer") found = row;
  }
  return found;
}

// Each problem weighs the same.
timing::Ratio overall(const Advice& advice, const std::string& base,
                      const std::string& map) {
  std::vector<timing::Ratio> ratios;
  ratios.reserve(advice.rows.size());
  for (const Slice& row : advice.rows)
    ratios.push_back(ratio_of(*cell_of(row, base), *cell_of(row, map)));
  return geometric_mean(ratios);
}

const std::string& usual_map(const Advice& advice) {
  return advice.rows.front().front()->map;
}

// The mean over the problems.
double for_each_state(const Advice& advice, const std::string& map,
                      std::uint64_t measure::Counts::*count) {
  double sum = 0;
  for (const Slice& row : advice.rows) {
    const measure::Counts counts =
        cell_of(row, map)->counts.value_or(measure::Counts{});
    sum += static_cast<double>(counts.*count) /
           static_cast<double>(std::max<std::uint64_t>(counts.states, 1));
  }
  return sum / static_cast<double>(advice.rows.size());
}

// Among maps that are about as fast, the times would pick another in each run.
// Memory is counted exactly, so it decides. A change must be shown to pay.
std::string best_of(const Advice& advice, Words maps) {
  const std::string& usual = usual_map(advice);
  const auto least_by = [&](const auto& cost) {
    return *std::min_element(
        maps.begin(), maps.end(),
        [&](auto& one, auto& other) { return cost(one) < cost(other); });
  };
  const std::string fastest =
      least_by([&](auto& map) { return overall(advice, usual, map).value; });
  std::erase_if(maps, [&](auto& map) {
    return overall(advice, fastest, map).value > 1 + timing::kClose ||
           relation_of(overall(advice, usual, map)) != Relation::kFaster;
  });
  if (maps.empty()) return usual;
  return least_by([&](auto& map) {
    return for_each_state(advice, map, &measure::Counts::peak_bytes);
  });
}

void choose(Advice& advice) {
  const std::string& usual = usual_map(advice);
  Words maps = names_of(advice.rows.front(), &Measurement::map);
  for (const Slice& row : advice.rows)
    std::erase_if(maps, [&](auto& map) { return !cell_of(row, map); });
  if (maps.size() < 2 || maps.front() != usual) return;
  const std::string best = best_of(advice, maps);
  for (const std::string& map : maps) {
    if (map == best) continue;
    const Relation relation = relation_of(overall(advice, best, map));
    if (relation == Relation::kTie) {
      advice.ties.push_back(map);
    } else if (relation != Relation::kSlower) {
      advice.unsettled.push_back(map);
    }
  }
  if (best == usual && !advice.unsettled.empty()) return;
  advice.map = best;
  advice.ratio = overall(advice, usual, best);
}

const char* name_of(States states) {
  return states == States::kFew ? "few" : "many";
}

std::string gain_of(const Advice& advice) {
  if (advice.map.empty()) return "not settled";
  return advice.map == usual_map(advice) ? "no map beats it"
                                         : relation_text(advice.ratio);
}

std::string costs_text(const Advice& advice) {
  using measure::Counts;
  const std::string& usual = usual_map(advice);
  // A key's own allocations are the same in both, and drop out.
  const double saved = for_each_state(advice, usual, &Counts::allocations) -
                       for_each_state(advice, advice.map, &Counts::allocations);
  return fmt::format(
      " On average a state takes {:.0f} bytes, against {:.0f} on {}, and {}.",
      for_each_state(advice, advice.map, &Counts::peak_bytes),
      for_each_state(advice, usual, &Counts::peak_bytes), usual,
      std::abs(saved) < 0.1
          ? "as many allocations"
          : fmt::format("{:.1f} {} allocations", std::abs(saved),
                        saved > 0 ? "fewer" : "more"));
}

std::string experiments_text(const Run& run, const Advice& advice) {
  std::string text;
  for (const auto& [experiment, change] :
       {std::pair{"same_hash", "one hash function"},
        {"reserved", "room reserved"}}) {
    for (const Slice& row : advice.rows) {
      const Measurement *usual =
                            under_experiment(run, *row.front(), experiment),
                        *chosen = under_experiment(
                            run, *cell_of(row, advice.map), experiment);
      if (usual == nullptr || chosen == nullptr) continue;
      if (text.empty()) {
        text = fmt::format(" On {} it {} {}", usual->workload.problem->title,
                           gain_text(*row.front(), *cell_of(row, advice.map)),
                           usual->map);
      }
      text += fmt::format("; with {} in both, {}", change,
                          relation_text(ratio_of(*usual, *chosen)));
    }
  }
  return text.empty() ? "" : text + ".";
}

std::string losses_text(const Advice& advice) {
  Words losses;
  for (const Slice& row : advice.rows) {
    const Measurement &best = *fastest_of(row),
                      &own = *cell_of(row, advice.map);
    if (relation_of(best, own) != Relation::kSlower) continue;
    losses.push_back(fmt::format(
        "to {} on {} ({}{})", best.map, best.workload.problem->title,
        ratio_text(ratio_of(best, own)),
        &best != row.front() &&
                relation_of(*row.front(), own) == Relation::kSlower
            ? ", and also to " + usual_map(advice)
            : ""));
  }
  return losses.empty() ? " It clearly loses on no problem."
                        : " It loses " + in_words(losses) + ".";
}

std::string choice_text(const Advice& advice) {
  if (advice.map.empty()) return "not settled";
  if (advice.map == usual_map(advice)) return "keep " + advice.map;
  const std::size_t close = advice.ties.size() + advice.unsettled.size();
  return fmt::format(
      "{} ({} than {} on {}{})", advice.map, gain_of(advice), usual_map(advice),
      count_of(advice.rows.size(), "problem"),
      close == 0 ? "" : fmt::format("; {} more may be as good", close));
}

std::string reasons_text(const Run& run, const Advice& advice) {
  std::string text = fmt::format(
      "{} keys, {} states, on {}:", capitalised(advice.key),
      name_of(advice.states), count_of(advice.rows.size(), "problem"));
  if (advice.map.empty()) return text + " more rounds may settle it.";
  text += " " + advice.map + "." + ties_text(advice.ties, advice.unsettled);
  if (advice.map != usual_map(advice))
    text += costs_text(advice) + experiments_text(run, advice);
  return text + losses_text(advice);
}

}  // namespace

std::vector<Advice> advice_in(const Run& run) {
  std::vector<Advice> all;
  for (const char* key : {"integer", "string"}) {
    for (const States states : {States::kFew, States::kMany}) {
      Advice advice{key, states};
      for (const Problem* problem : run.problems()) {
        if (const auto row = row_for(run, *problem, advice))
          advice.rows.push_back(*row);
      }
      if (advice.rows.empty()) continue;
      choose(advice);
      all.push_back(advice);
    }
  }
  return all;
}

Json as_json(const std::vector<Advice>& all) {
  Json json = Json::array();
  for (const Advice& advice : all) {
    if (advice.map.empty()) continue;
    json.push_back(
        {{"key", advice.key},
         {"states", name_of(advice.states)},
         {"map", advice.map},
         {"ties", advice.ties},
         {"unsettled", advice.unsettled},
         {"against", against_json(usual_map(advice), advice.ratio)},
         {"bytes_a_state",
          for_each_state(advice, advice.map, &measure::Counts::peak_bytes)}});
  }
  return json;
}

Words advice_in_brief(const Run& run) {
  std::map<std::string, Words> by_key;
  for (const Advice& advice : advice_in(run)) {
    by_key[advice.key].push_back(fmt::format(
        "with {} states, {}", name_of(advice.states), choice_text(advice)));
  }
  Words sentences;
  for (const auto& [key, parts] : by_key)
    sentences.push_back(
        fmt::format("The map for {} keys: {}.", key, fmt::join(parts, "; ")));
  return sentences;
}

view::Table advice_table(const Run& run) {
  view::Table table{
      "Which map to choose", {"keys", "states", "map", "gain"}, "llll"};
  for (const Advice& advice : advice_in(run)) {
    table.header.back() = "against " + usual_map(advice);
    table.rows.push_back({advice.key, name_of(advice.states),
                          advice.map.empty() ? "-" : advice.map,
                          gain_of(advice)});
    table.notes.push_back(reasons_text(run, advice));
  }
  table.notes.push_back(fmt::format(
      "Few states take up to {} MiB, and so fit the cache. Each problem weighs "
      "the same, and gives its largest such memo. Of maps that are about as "
      "fast, the one that takes least memory is named.",
      kMostForFew / kMiB));
  return table;
}

}  // namespace memolab::report
