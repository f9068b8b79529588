#include "harness/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/check/testimony.hpp"
#include "harness/input/landmarks.hpp"

namespace memolab::check {
namespace {

struct Statement {
  std::string said;
  const Testimony* witness;  // Null for a row of the user's table.
  int line = 0;

  std::string who() const {
    return witness != nullptr ? witness->solver.label()
                              : fmt::format("line {} of the cases", line);
  }
};

using Statements = std::map<Input, std::vector<Statement>>;

std::string outcome_text(bool won) {
  return won ? "first player wins" : "first player loses";
}

Statements answers_in(const std::vector<const Testimony*>& witnesses) {
  Statements statements;
  for (const Testimony* witness : witnesses) {
    for (const auto& [input, won] : witness->answers) {
      statements[input].push_back({outcome_text(won), witness});
    }
    for (const auto& [input, counted] : witness->counted) {
      const auto timed = witness->answers.find(input);
      if (timed == witness->answers.end() ||
          timed->second != counted.first_player_wins) {
        statements[input].push_back(
            {outcome_text(counted.first_player_wins), witness});
      }
    }
  }
  return statements;
}

// Variants of one walk must count alike, and so must one variant on each map.
std::map<std::string, Statements> counts_by_walk(
    const std::vector<const Testimony*>& witnesses) {
  std::map<std::string, Statements> walks;
  for (const Testimony* witness : witnesses) {
    const catalog::Variant& variant = *witness->solver.variant;
    for (const auto& [input, counted] : witness->counted) {
      const measure::Counts& counts = counted.counts;
      walks[variant.walk.empty() ? variant.name : variant.walk][input]
          .push_back({fmt::format("{}, {}, {}", count_of(counts.calls, "call"),
                                  count_of(counts.memo_hits, "memo hit"),
                                  count_of(counts.states, "state")),
                      witness});
    }
  }
  return walks;
}

std::vector<Opinion> opinions_in(const std::vector<Statement>& statements) {
  std::map<std::string, std::vector<std::string>> speakers;
  for (const Statement& statement : statements)
    speakers[statement.said].push_back(statement.who());
  std::vector<Opinion> opinions;
  opinions.reserve(speakers.size());
  for (auto& [said, who] : speakers) opinions.push_back({said, std::move(who)});
  std::stable_sort(
      opinions.begin(), opinions.end(),
      [](auto& one, auto& other) { return one.who.size() > other.who.size(); });
  return opinions;
}

void note_conflicts(const Statements& all,
                    std::map<Input, std::vector<Opinion>>& conflicts) {
  for (const auto& [input, statements] : all) {
    const std::string& first = statements.front().said;
    if (std::any_of(statements.begin(), statements.end(),
                    [&](auto& statement) { return statement.said != first; })) {
      conflicts.emplace(input, opinions_in(statements));
    }
  }
}

Coverage coverage_of(const Testimony& witness, const Statements& answers) {
  const auto is_own = [&](const Statement& statement) {
    return statement.witness == &witness;
  };
  const auto is_independent = [&](const Statement& statement) {
    return statement.witness == nullptr ||
           statement.witness->solver.variant != witness.solver.variant;
  };
  Coverage coverage{witness.solver, witness.heaps_proven};
  coverage.skipped = witness.skipped;
  std::set<Input> checked;
  for (const auto& [input, statements] : answers) {
    if (witness.faults.contains(input) ||
        std::none_of(statements.begin(), statements.end(), is_own) ||
        std::none_of(statements.begin(), statements.end(), is_independent)) {
      continue;
    }
    checked.insert(input);
    coverage.inputs_checked +=
        input.size == 0 || input.size > witness.heaps_proven;
    coverage.cases_checked +=
        std::count_if(statements.begin(), statements.end(),
                      [](auto& statement) { return statement.line > 0; });
  }
  std::int64_t size = witness.heaps_proven;
  const auto is_complete = [&](std::int64_t next) {
    const auto inputs = witness.solver.game() == Game::kNim
                            ? every_heap(next, next)
                            : every_total(next, next);
    return std::all_of(inputs.begin(), inputs.end(),
                       [&](Input input) { return checked.contains(input); });
  };
  while (is_complete(size + 1)) ++size;
  coverage.complete_up_to = size;
  return coverage;
}

void compare(Game game, const std::vector<const Testimony*>& witnesses,
             const Options& options, Result& result) {
  Statements answers = answers_in(witnesses);
  if (options.cases && options.cases->game == game) {
    result.cases = options.cases->rows.size();
    for (const Case& row : options.cases->rows) {
      auto& statements = answers[row.input];
      if (statements.empty() || statements.front().witness == nullptr) {
        result.unanswered_lines.push_back(row.line);
      }
      statements.push_back(
          {outcome_text(row.first_player_wins), nullptr, row.line});
    }
  }
  std::map<Input, std::vector<Opinion>> conflicts;
  note_conflicts(answers, conflicts);
  for (const Testimony* witness : witnesses) {
    for (const auto& [input, fault] : witness->faults) {
      answers[input].push_back({fault, witness});
      conflicts[input] = opinions_in(answers[input]);
    }
  }
  std::map<const Testimony*, std::int64_t> counts_compared;
  for (const auto& [walk, counts] : counts_by_walk(witnesses)) {
    note_conflicts(counts, conflicts);
    for (const auto& [input, statements] : counts) {
      for (const Statement& statement : statements) {
        counts_compared[statement.witness] += statements.size() > 1;
      }
    }
  }
  for (const Testimony* witness : witnesses) {
    result.coverage.push_back(coverage_of(*witness, answers));
    result.coverage.back().counts_compared = counts_compared[witness];
  }
  for (auto& [input, opinions] : conflicts) {
    result.disagreements.push_back({game, input, std::move(opinions)});
  }
}

}  // namespace

bool Result::agree() const {
  return disagreements.empty() && unanswered_lines.empty() &&
         std::all_of(coverage.begin(), coverage.end(),
                     [](const Coverage& covered) {
                       return covered.inputs_checked > 0;
                     });
}

Result check(const Options& options, const Progress& progress) {
  const std::vector<Testimony> everyone = gather(options, progress);
  Result result;
  for (const Game game : options.games) {
    std::vector<const Testimony*> witnesses;
    for (const Testimony& witness : everyone) {
      if (witness.solver.game() == game) witnesses.push_back(&witness);
    }
    compare(game, witnesses, options, result);
  }
  return result;
}

}  // namespace memolab::check
