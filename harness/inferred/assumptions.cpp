#include "harness/inferred/assumptions.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>

namespace memolab::inferred {
namespace {

// Small values leave room for ties, and are easy to follow by hand.
constexpr std::int64_t kUsualMost = 9;

class Assumer {
 public:
  Assumer(const Arguments& arguments, const Limit& stated,
          const std::string& page)
      : arguments_(arguments),
        stated_(stated),
        page_(page),
        spans_(spans_of(stated, arguments)) {}

  Words all() {
    for (const Argument& argument : arguments_) {
      if (argument.is_list()) lengths(argument);
      if (page_.empty()) ties(argument);
      if (argument.layout == Argument::kOpaque) continue;
      if (argument.holds_letters()) {
        letters(argument);
      } else {
        numbers(argument);
      }
      order(argument);
    }
    return lines_;
  }

 private:
  template <class... Part>
  void assume(fmt::format_string<Part...> form, Part&&... parts) {
    lines_.push_back(fmt::format(form, std::forward<Part>(parts)...));
  }

  static std::string cells_of(const Argument& argument) {
    if (argument.type.form == Type::kTree) return argument.name + "[i]";
    return argument.name + (argument.has_rows()  ? "[i][j]"
                            : argument.is_list() ? "[i]"
                                                 : "");
  }

  bool is_stated(const Argument& argument, Property::Kind kind) const {
    return std::any_of(stated_.properties.begin(), stated_.properties.end(),
                       [&](auto& property) {
                         return &arguments_[property.argument] == &argument &&
                                property.kind == kind;
                       });
  }

  // Whether a stated relation has the part alone on a side.
  bool is_mentioned(const std::string& part) const {
    return std::any_of(stated_.relations.begin(), stated_.relations.end(),
                       [&](auto& relation) {
                         return relation.left.name == part ||
                                relation.right.name == part;
                       });
  }

  template <class Test>
  static bool in_each_example(const Argument& one, const Argument& other,
                              const Test& test) {
    return std::equal(one.examples.begin(), one.examples.end(),
                      other.examples.begin(), test);
  }

  void lengths(const Argument& argument) {
    if (!is_mentioned(argument.length())) assume("1 <= {}", argument.length());
    if (!argument.has_rows() || is_mentioned(argument.width())) return;
    bool is_square = true;
    std::int64_t width = 0;
    for (const Value& example : argument.examples) {
      if (example.items.empty()) continue;
      width = example.items[0].number;
      is_square &= width == example.number;
    }
    if (argument.layout == Argument::kRecords) {
      assume("{}[i].length == {}", argument.name, width);
    } else if (argument.layout == Argument::kGrid && is_square &&
               (page_.empty() ||
                RE2::PartialMatch(
                    page_, R"(\bn [x×] n\b|square (grid|matrix|board))"))) {
      assume("{0}[i].length == {0}.length", argument.name);
    } else {
      assume("1 <= {}[i].length", argument.name);
    }
  }

  // To the first list that it fits.
  void ties(const Argument& argument) {
    for (const Argument& list : arguments_) {
      if (!list.is_list() || &list == &argument) continue;
      const auto holds = [&](auto compare) {
        return in_each_example(argument, list, [&](auto& own, auto& other) {
          return compare(own.number, other.number);
        });
      };
      if (argument.layout != Argument::kNumber) {
        if (&list > &argument || argument.holds_letters() ||
            !argument.is_list() || is_mentioned(argument.length()) ||
            !holds(std::equal_to()))
          continue;
        return assume("{} == {}", argument.length(), list.length());
      }
      if (is_mentioned(argument.name)) return;
      if (RE2::FullMatch(argument.name, "(?i)[nmq]|size|len(gth)?") &&
          holds(std::equal_to()))
        return assume("{} == {}", argument.name, list.length());
      if (argument.name == "k" && holds(std::less_equal()))
        return assume("k <= {}", list.length());
    }
  }

  void letters(const Argument& argument) {
    if (is_stated(argument, Property::kChoices)) return;
    std::set<std::int64_t> seen;
    for (const auto& [cell, count] : argument.seen) {
      if (cell >= ' ' && cell <= '~') seen.insert(cell);
    }
    // Texts of plain letters are compared with each other, so they share them.
    const auto is_plain = [](std::int64_t cell) {
      return cell >= 'a' && cell <= 'z';
    };
    if (std::all_of(seen.begin(), seen.end(), is_plain)) {
      for (const Argument& other : arguments_) {
        for (const auto& [cell, count] : other.seen) {
          if (other.holds_letters() && is_plain(cell)) seen.insert(cell);
        }
      }
      if (seen.size() < 2) seen.insert({'a', 'b'});
    }
    Words quoted;
    for (const std::int64_t cell : seen)
      quoted.push_back(fmt::format("'{}'", static_cast<char>(cell)));
    assume("{} consists of {}", argument.name, fmt::join(quoted, ", "));
  }

  // The number that all of its cells are below, as the ends of edges are.
  const Argument* count_above(const Argument& records) const {
    for (const Argument& count : arguments_) {
      if (records.layout != Argument::kRecords ||
          count.layout != Argument::kNumber ||
          !RE2::FullMatch(count.name, "n|num[A-Z].*"))
        continue;
      if (in_each_example(
              records, count, [&](const Value& own, const Value& number) {
                const Rows rows = records.rows_of(own);
                return std::all_of(
                    rows.begin(), rows.end(), [&](const Row& row) {
                      return row.size() >= 2 &&
                             std::max(row[0], row[1]) < number.number;
                    });
              }))
        return &count;
    }
    return nullptr;
  }

  void numbers(const Argument& argument) {
    const Span span = spans_[argument.cells()];
    if (is_stated(argument, Property::kChoices) ||
        is_mentioned(argument.field(0)) ||
        (std::isfinite(span.least) &&
         (std::isfinite(span.most) || !argument.is_list())))
      return;
    std::int64_t least = 1, most = 0;
    for (const auto& [cell, count] : argument.seen) {
      least = std::min(least, cell);
      most = std::max(most, std::abs(cell));
    }
    const std::string name = cells_of(argument);
    if (!argument.is_list()) {
      if (least >= 0) assume("{} <= {}", least, name);
      return;
    }
    if ((least == 0 && most <= 1 && !is_mentioned(argument.cells())) ||
        argument.type.scalar == Value::kTruth)
      return assume("0 <= {} <= 1", name);
    if (const Argument* count = count_above(argument))
      assume("0 <= {0}[i][0], {0}[i][1] < {1}", argument.name, count->name);
    // Long lists need room for values that differ.
    const std::string top = fmt::format(
        "max({}, {})", std::max(most, kUsualMost), argument.length());
    const std::string bottom = least < 0 ? "-" + top : std::to_string(least);
    assume("{}{}{}", std::isfinite(span.least) ? "" : bottom + " <= ", name,
           std::isfinite(span.most) ? "" : " <= " + top);
  }

  void order(const Argument& argument) {
    // Fewer values are too often in order by chance.
    const std::size_t telling =
        argument.type.form == Type::kTree || !page_.empty() ? 3 : 4;
    if (argument.layout == Argument::kRecords &&
        !is_mentioned(argument.field(0)) &&
        RE2::FullMatch(argument.name,
                       "(?i).*(interval|pair|range|meeting|event|segment).*"))
      assume("{0}[i][0] <= {0}[i][1]", argument.name);
    if (argument.layout != Argument::kRow || argument.holds_letters() ||
        is_stated(argument, Property::kRising) ||
        !(page_.empty() || RE2::PartialMatch(page_, "sorted|search tree")))
      return;
    for (const Value& example : argument.examples) {
      const Row row = argument.rows_of(example)[0];
      const std::set<std::int64_t> values(row.begin(), row.end());
      const bool only_counts = argument.type.form != Type::kTree &&
                               page_.empty() && !row.empty() &&
                               row.back() - row.front() + 1 == std::ssize(row);
      if (values.size() >= telling && !only_counts)
        return assume("{} is sorted", argument.name);
    }
  }

  const Arguments& arguments_;
  const Limit& stated_;
  const std::string& page_;
  Spans spans_;
  Words lines_;
};

}  // namespace

Words assumptions_for(const Arguments& arguments, const Limit& stated,
                      const std::string& page) {
  return Assumer(arguments, stated, page).all();
}

}  // namespace memolab::inferred
