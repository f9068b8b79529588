#include "harness/inferred/limit.hpp"

#include <algorithm>
#include <numeric>

#include "harness/input/agreement.hpp"

namespace memolab::inferred {
namespace {

using Columns = std::map<std::string, std::vector<double>>;

void measure_into(Columns& columns, const Argument& argument,
                  const Value& value, const Rows& rows) {
  std::vector<double>&cells = columns[argument.cells()],
  &widths = columns[argument.width()];
  for (const Row& row : rows) {
    cells.insert(cells.end(), row.begin(), row.end());
    widths.push_back(static_cast<double>(row.size()));
  }
  if (argument.layout == Argument::kRecords) {
    for (std::size_t i = 0; !rows.empty() && i < rows[0].size(); ++i) {
      std::vector<double>& field = columns[argument.field(i)];
      for (const Row& row : rows) field.push_back(static_cast<double>(row[i]));
    }
  }
  if (value.kind == Value::kReal) columns[argument.name] = {real_of(value)};
  columns[argument.length()] = {static_cast<double>(
      argument.layout == Argument::kRow ? std::ssize(rows[0]) : value.number)};
  for (const std::string& name : {argument.cells(), argument.width()})
    columns["sum(" + name + ")"] = {
        std::reduce(columns[name].begin(), columns[name].end())};
}

bool keeps_layout(const Argument& argument, const Rows& rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t wanted =
        argument.layout == Argument::kTriangle  ? i + 1
        : argument.layout == Argument::kGrid    ? rows[0].size()
        : argument.layout == Argument::kRecords ? rows[0].size()
                                                : rows[i].size();
    if (rows[i].size() != wanted) return false;
  }
  return true;
}

bool is_met(const Relation& relation, Columns& columns, const Spans& spans) {
  for (const Term& term : {relation.left, relation.right}) {
    for (const std::string& name : term.names()) {
      if (columns[name].empty()) return true;  // An empty list breaks nothing.
    }
  }
  const std::vector<double>&left = columns[relation.left.name],
        &right = columns[relation.right.name];
  if (!left.empty() && left.size() == right.size()) {
    return std::equal(
        left.begin(), left.end(), right.begin(),
        [&](double one, double other) { return relation.holds(one, other); });
  }
  const Span one = relation.left.within(spans),
             other = relation.right.within(spans);
  if (relation.kind != Relation::kDiffers)
    return relation.holds(one.most, other.least);
  return std::count(left.begin(), left.end(), other.least) +
             std::count(right.begin(), right.end(), one.least) ==
         0;
}

bool is_a_tree(const Rows& edges) {
  std::map<std::int64_t, std::int64_t> above;
  const auto root_of = [&](std::int64_t node) {
    while (above.contains(node)) {
      std::int64_t& parent = above[node];
      if (above.contains(parent)) parent = above[parent];
      node = parent;
    }
    return node;
  };
  return std::all_of(edges.begin(), edges.end(), [&](const Row& edge) {
    if (edge.size() < 2 || root_of(edge[0]) == root_of(edge[1])) return false;
    above.emplace(root_of(edge[1]), root_of(edge[0]));
    return true;
  });
}

template <class Items>
bool has_order(Items items, Property::Kind kind) {
  if (kind == Property::kRising)
    return std::is_sorted(items.begin(), items.end());
  if (kind == Property::kFalling)
    return std::is_sorted(items.rbegin(), items.rend());
  std::sort(items.begin(), items.end());
  return std::adjacent_find(items.begin(), items.end()) == items.end();
}

bool is_met(const Property& property, const Argument& argument,
            const Rows& rows) {
  if (property.kind == Property::kTree) return is_a_tree(rows);
  if (property.kind != Property::kChoices)
    return argument.layout == Argument::kRow ? has_order(rows[0], property.kind)
                                             : has_order(rows, property.kind);
  return std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
    return std::all_of(row.begin(), row.end(), [&](std::int64_t cell) {
      return property.choices.contains(cell);
    });
  });
}

}  // namespace

Limit joined(const Limits& limits) {
  Limit all;
  for (const Limit& limit : limits) {
    all.relations.insert(all.relations.end(), limit.relations.begin(),
                         limit.relations.end());
    all.properties.insert(all.properties.end(), limit.properties.begin(),
                          limit.properties.end());
  }
  return all;
}

Spans spans_of(const Limit& limit, const Arguments& arguments) {
  Spans spans;
  for (const Argument& argument : arguments)
    spans[argument.length()].least = spans[argument.width()].least = 0;
  narrow(spans, limit.relations);
  return spans;
}

std::string first_broken(const Limits& limits, const Arguments& arguments,
                         const Values& values) {
  Columns columns;
  std::vector<Rows> rows;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!keeps_layout(arguments[i],
                      rows.emplace_back(arguments[i].rows_of(values[i]))))
      return "the rows of " + arguments[i].name + " keep their shape";
    measure_into(columns, arguments[i], values[i], rows[i]);
  }
  Spans spans;
  for (const auto& [name, column] : columns) {
    if (column.empty()) continue;
    const auto [least, most] =
        std::minmax_element(column.begin(), column.end());
    spans[name] = {*least, *most};
  }
  for (const Limit& limit : limits) {
    for (const Relation& relation : limit.relations) {
      if (!is_met(relation, columns, spans)) return limit.text;
    }
    for (const Property& property : limit.properties) {
      if (!is_met(property, arguments[property.argument],
                  rows[property.argument]))
        return limit.text;
    }
  }
  return "";
}

}  // namespace memolab::inferred
