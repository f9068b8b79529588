#include "harness/lesson/table.hpp"

#include <map>

#include "harness/catalog/inputs.hpp"
#include "harness/solutions/oracle.hpp"
#include "harness/solutions/variant.hpp"
#include "harness/trace/trace.hpp"

namespace memolab::lesson {
namespace {

constexpr std::size_t kMostCells = 48;

struct Cell {
  Value position;
  std::optional<Value> value{};
  std::vector<std::size_t> reads{};
  std::vector<std::int64_t> costs{};  // What each read adds, if that is known.
};

// The base cases first, and then the cells in the order that they are written.
// A table does not write its base cases, so their values are the memo's.
std::vector<Cell> cells_of(const trace::Trace& table,
                           const trace::Trace& memo) {
  const Problem& problem = *table.problem;
  std::map<Value, std::optional<Value>> bases;
  for (const trace::Write& write : table.writes) {
    for (const Value& read : write.reads) bases[read];
  }
  for (const trace::Call& call : memo.calls) bases[call.position] = call.value;
  const Values zero(1);
  if (problem.is_number_to_number() && is_valid(problem, zero)) {
    // Both may answer the first sizes outright, and so never reach size 0.
    bases[Value{}] =
        solutions::expected_answers(problem, {input_from(problem, zero)})
            .front();
  }
  for (const trace::Write& write : table.writes) bases.erase(write.position);
  std::vector<Cell> cells;
  std::map<Value, std::size_t> index;
  const auto add = [&](const Value& position,
                       const std::optional<Value>& value) {
    index[position] = cells.size();
    cells.push_back({position, value});
  };
  for (const auto& [position, value] : bases) add(position, value);
  for (const trace::Write& write : table.writes) {
    add(write.position, write.value);
    for (const Value& read : write.reads) {
      if (!index.contains(read)) continue;
      cells.back().reads.push_back(index[read]);
      if (problem.cost != nullptr)
        cells.back().costs.push_back(
            problem.cost(table.input, write.position, read));
    }
  }
  return cells;
}

// From the last cell back to a first. Of equal choices it takes the last read.
std::vector<std::size_t> path_through(const std::vector<Cell>& cells) {
  std::vector<std::size_t> path{cells.size() - 1};
  while (!cells[path.back()].reads.empty() && path.size() < cells.size()) {
    const Cell& cell = cells[path.back()];
    const auto total = [&](std::size_t i) {
      return cells[cell.reads[i]].value.value_or(Value{}).number +
             (cell.costs.empty() ? 0 : cell.costs[i]);
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < cell.reads.size(); ++i) {
      if (total(i) <= total(best)) best = i;
    }
    path.push_back(cell.reads[best]);
  }
  return path;
}

}  // namespace

Json table_of(const Problem& problem) {
  const auto filler = solutions::in_role(problem, "table"),
             memo = solutions::in_role(problem, "memo"),
             window = solutions::in_role(problem, "window");
  if (!filler || !memo) return {};
  const std::string& typed = problem.details.tabled;
  const Input input =
      typed.empty() ? example_input(problem) : declared_input(problem, typed);
  const auto trace_of = [&](const Solution& solution) {
    return trace::trace(solution, input, trace::kDefaultSteps,
                        process::judge_limits(Seconds(10)));
  };
  const trace::Trace table = trace_of(*filler);
  const std::vector<Cell> cells = cells_of(table, trace_of(*memo));
  if (table.writes.empty() || table.writes.front().many > 0 ||
      cells.size() > kMostCells)
    return {};
  Json all = Json::array();
  for (const Cell& cell : cells) {
    std::vector<std::string> moves(problem.move != nullptr ? cell.reads.size()
                                                           : 0);
    for (std::size_t i = 0; i < moves.size(); ++i)
      moves[i] =
          problem.move(input, cell.position, cells[cell.reads[i]].position);
    all.push_back({{"position", as_json(cell.position)},
                   {"label", table.label(cell.position)},
                   {"text", cell.value ? table.value_text(cell.value) : "base"},
                   {"reads", cell.reads},
                   {"moves", moves},
                   {"costs", cell.costs}});
  }
  return {
      {"input", as_json(input)},
      {"label", describe(problem, input)},
      {"rule", problem.details.recurrence},
      {"filledBy", filler->traits.name},
      {"windowOf", window ? window->traits.name : ""},
      {"bases", cells.size() - table.writes.size()},
      {"cells", all},
      {"path", problem.details.takes_the_least ? path_through(cells)
                                               : std::vector<std::size_t>{}}};
}

}  // namespace memolab::lesson
