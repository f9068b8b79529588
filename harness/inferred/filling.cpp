#include "harness/inferred/filling.hpp"

#include <algorithm>
#include <cmath>

#include "harness/inferred/patterns.hpp"
#include "harness/input/printed.hpp"

namespace memolab::inferred {
namespace {

// The values that a cell may have, numbered in order.
struct Palette {
  Range range;    // Of those numbers.
  Row choices{};  // If empty, a value is its own number.
  std::int64_t plainest = 0;

  std::int64_t at(std::int64_t number) const {
    number = std::clamp(number, range.least, range.most);
    return choices.empty() ? number : choices[number];
  }
};

std::size_t spread(std::size_t i, std::size_t count, std::size_t over) {
  return count < 2 ? 0 : (i * (over - 1) + (count - 1) / 2) / (count - 1);
}

class Filler {
 public:
  Filler(const Arguments& arguments, const Limit& limit, const Spans& sizes,
         const Styles& styles, Random& random)
      : arguments_(arguments),
        limit_(limit),
        sizes_(sizes),
        styles_(styles),
        random_(random) {}

  Values all() {
    for (const Argument& argument : arguments_) {
      style_ = styles_.at(rows_.size());
      rows_.push_back(rows_for(argument));
    }
    for (const Relation& relation : limit_.relations) put_in_order(relation);
    Values values;
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      const Argument& argument = arguments_[i];
      style_ = styles_[i];
      if (argument.layout == Argument::kRow) {
        arrange(argument, rows_[i][0]);
      } else if (argument.has_rows()) {
        arrange(argument, rows_[i]);
      }
      values.push_back(
          argument.layout == Argument::kOpaque ? from_examples(argument)
          : argument.type.form == Type::kTree  ? tree_of(rows_[i][0])
                                               : argument.value_of(rows_[i]));
    }
    return values;
  }

 private:
  Span span_of(const std::string& part) const {
    return Term{.name = part}.within(sizes_);
  }
  std::size_t count_for(const std::string& part) const {
    return static_cast<std::size_t>(span_of(part).least);
  }

  const Property* property_of(const Argument& argument,
                              Property::Kind kind) const {
    for (const Property& property : limit_.properties) {
      if (&arguments_[property.argument] == &argument && property.kind == kind)
        return &property;
    }
    return nullptr;
  }

  Palette palette_for(const Argument& argument, const std::string& part,
                      std::size_t cells) const {
    if (const Property* choices = property_of(argument, Property::kChoices)) {
      Palette palette{{0, std::ssize(choices->choices) - 1},
                      {choices->choices.begin(), choices->choices.end()}};
      Random picker(style_.seed);
      for (; style_.choices > 0 && palette.choices.size() > style_.choices;
           --palette.range.most)
        palette.choices.erase(palette.choices.begin() +
                              picker.in(palette.range));
      // Texts are compared with each other, so they must have the same one.
      const auto times_seen = [&](std::int64_t choice) {
        std::size_t times = 0;
        for (const Argument& other : arguments_) {
          if ((&other == &argument ||
               (other.holds_letters() && argument.holds_letters())) &&
              other.seen.contains(choice))
            times += other.seen.at(choice);
        }
        return times;
      };
      const auto commonest =
          std::max_element(palette.choices.begin(), palette.choices.end(),
                           [&](auto one, auto other) {
                             return times_seen(one) < times_seen(other);
                           });
      palette.plainest = commonest - palette.choices.begin();
      return palette;
    }
    const Span own = span_of(part), any = span_of(argument.cells());
    const double widest =
        std::min(static_cast<double>(argument.type.largest), 1e18);
    const double share = span_of("sum(" + argument.cells() + ")").most /
                         static_cast<double>(std::max<std::size_t>(cells, 1));
    const double least = std::max({own.least, any.least, -widest});
    const double most =
        std::max(least, std::min({own.most, any.most, widest, share}));
    const double plainest =
        style_.centre == Style::kLeast ? least
        : style_.centre == Style::kMost
            ? most
            : std::clamp(most == 1 ? 0.0 : 1.0, least, most);
    return {
        {static_cast<std::int64_t>(std::max(least, plainest - style_.reach)),
         static_cast<std::int64_t>(std::min(most, plainest + style_.reach))},
        {},
        static_cast<std::int64_t>(plainest)};
  }

  std::int64_t cell(const Palette& palette, std::size_t i, std::size_t count) {
    const auto [least, most] = palette.range;
    switch (style_.shape) {
      case Shape::kLastDiffers:
        if (i + 1 == count && (palette.choices.empty() || rows_.empty()))
          return palette.at(palette.plainest == most ? least : most);
        [[fallthrough]];
      case Shape::kSame:
        return palette.at(palette.plainest);
      case Shape::kFalling:
        i = count - 1 - i;
        [[fallthrough]];
      case Shape::kRising:
        if (!palette.choices.empty())
          return palette.choices[i % palette.choices.size()];
        return static_cast<std::size_t>(most - palette.plainest) >= count
                   ? palette.plainest + static_cast<std::int64_t>(i)
                   : least +
                         static_cast<std::int64_t>(spread(
                             i, count,
                             std::min<std::size_t>(most - least + 1, count)));
      case Shape::kFewValues:
        return palette.at(std::min(palette.plainest, most - 1) +
                          random_.between(0, palette.choices.empty() ? 2 : 1));
      case Shape::kOutOfReach:
        if (palette.choices.empty()) return palette.at(i + 1 == count ? 4 : 2);
        return palette.at(i + 1 == count &&
                                  rows_.size() + 1 == arguments_.size()
                              ? (palette.plainest == most ? least : most)
                              : palette.plainest);
      case Shape::kHighest:
        return palette.at(most);
      default:
        if (style_.least_share + style_.most_share > 0) {
          const std::int64_t lot = random_.between(0, 99);
          if (lot < style_.least_share) return palette.at(least);
          if (lot >= 100 - style_.most_share) return palette.at(most);
        }
        return palette.at(random_.in(palette.range));
    }
  }

  std::size_t width_of(const Argument& argument, std::size_t row,
                       std::size_t in_example) {
    if (argument.layout == Argument::kRow) return count_for(argument.length());
    if (argument.layout == Argument::kTriangle) return row + 1;
    if (argument.layout != Argument::kRagged)
      return count_for(argument.width());
    const Span span = span_of(argument.width());
    if (style_.widest > 0) {
      // Half are as wide as may be.
      const double most = std::max(
          span.least, std::min(span.most, static_cast<double>(style_.widest)));
      return std::min(
          random_.between(static_cast<std::int64_t>(span.least),
                          static_cast<std::int64_t>(2 * most - span.least)),
          static_cast<std::int64_t>(most));
    }
    const auto length = static_cast<double>(
        style_.shape == Shape::kExample
            ? static_cast<std::int64_t>(in_example)
            : random_.between(1,
                              std::max<std::int64_t>(
                                  static_cast<std::int64_t>(in_example), 3)));
    return static_cast<std::size_t>(
        std::clamp(length, span.least, std::max(span.least, span.most)));
  }

  Rows rows_for(const Argument& argument) {
    if (argument.layout == Argument::kOpaque) return {};
    if (argument.layout == Argument::kNumber)
      return {{static_cast<std::int64_t>(span_of(argument.name).least)}};
    static const Rows kNoExample(1);
    const Rows& example =
        argument.longest.empty() ? kNoExample : argument.longest;
    Rows rows(argument.has_rows() ? count_for(argument.length()) : 1);
    std::size_t count = 0, done = 0;
    for (std::size_t r = 0; r < rows.size(); ++r) {
      rows[r].resize(width_of(
          argument, r, example[spread(r, rows.size(), example.size())].size()));
      count += rows[r].size();
    }
    std::vector<Palette> palettes{
        palette_for(argument, argument.cells(), count)};
    if (argument.layout == Argument::kRecords) {
      palettes.clear();
      while (palettes.size() < count_for(argument.width()))
        palettes.push_back(
            palette_for(argument, argument.field(palettes.size()), count));
    }
    for (std::size_t r = 0; r < rows.size(); ++r) {
      const Row& model = example[spread(r, rows.size(), example.size())];
      for (std::size_t i = 0; i < rows[r].size(); ++i, ++done) {
        const Palette& palette = palettes[std::min(i, palettes.size() - 1)];
        if (style_.shape != Shape::kExample || model.empty()) {
          rows[r][i] = cell(palette, done, count);
          continue;
        }
        const std::int64_t copied =
            model[spread(i, rows[r].size(), model.size())];
        rows[r][i] = palette.choices.empty() ? palette.at(copied) : copied;
      }
    }
    add_pattern(rows, style_.pattern, rows_.empty() ? Rows{} : rows_.back(),
                random_);
    if (property_of(argument, Property::kTree) != nullptr)
      join_as_tree(rows, palettes[0].range.least);
    if (property_of(argument, Property::kDistinct) != nullptr)
      make_distinct(argument, rows, palettes);
    return rows;
  }

  bool is_a_chain() const {
    return style_.shape >= Shape::kLastDiffers &&
           style_.shape <= Shape::kFalling;
  }

  void join_as_tree(Rows& edges, std::int64_t first) {
    for (std::int64_t i = 0; i < std::ssize(edges); ++i) {
      edges[i].at(0) = first + (is_a_chain() ? i : random_.between(0, i));
      edges[i].at(1) = first + i + 1;
    }
  }

  void make_distinct(const Argument& argument, Rows& rows,
                     const std::vector<Palette>& palettes) {
    constexpr int kTries = 12;
    if (argument.has_rows()) {
      std::set<Row> seen;
      for (Row& row : rows) {
        for (int i = 0; i < kTries && !row.empty() && !seen.insert(row).second;
             ++i) {
          if (argument.layout == Argument::kRagged &&
              static_cast<double>(row.size()) < span_of(argument.width()).most)
            row.push_back(row.back());
          const std::size_t place = random_.between(0, std::ssize(row) - 1);
          const Palette& palette =
              palettes[std::min(place, palettes.size() - 1)];
          if (i > 0 || argument.layout != Argument::kRagged)
            row[place] = palette.at(random_.in(palette.range));
        }
      }
      return;
    }
    // One that is taken gets the next that is free, from the plainest up.
    const Palette& palette = palettes[0];
    std::set<std::int64_t> seen;
    std::int64_t next =
        palette.range.most - palette.plainest >= std::ssize(rows[0])
            ? palette.plainest
            : palette.range.least;
    for (std::int64_t& own : rows[0]) {
      while (!seen.insert(own).second && next <= palette.range.most)
        own = palette.at(next++);
    }
  }

  std::vector<std::int64_t*> column(const std::string& part) {
    std::vector<std::int64_t*> cells;
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      const Argument& argument = arguments_[i];
      if (argument.layout == Argument::kRow && part == argument.cells()) {
        for (std::int64_t& own : rows_[i][0]) cells.push_back(&own);
      }
      if (argument.layout != Argument::kRecords) continue;
      for (std::size_t place = 0; place < count_for(argument.width());
           ++place) {
        if (part != argument.field(place)) continue;
        for (Row& row : rows_[i]) cells.push_back(&row[place]);
      }
    }
    return cells;
  }

  // As the start and the end of each interval must be.
  void put_in_order(const Relation& relation) {
    const auto left = column(relation.left.name),
               right = column(relation.right.name);
    const double most = span_of(relation.right.name).most;
    for (std::size_t i = 0; left.size() == right.size() && i < left.size();
         ++i) {
      std::int64_t &one = *left[i], &other = *right[i];
      if (relation.kind != Relation::kDiffers && one > other)
        std::swap(one, other);
      if (relation.kind == Relation::kAtMost || one != other) continue;
      static_cast<double>(other) < most ? ++other : --one;
    }
  }

  template <class Items>
  void arrange(const Argument& argument, Items& items) const {
    if (property_of(argument, Property::kRising) != nullptr)
      std::sort(items.begin(), items.end());
    if (property_of(argument, Property::kFalling) != nullptr)
      std::sort(items.rbegin(), items.rend());
  }

  Value from_examples(const Argument& argument) {
    const Value& example =
        *std::max_element(argument.examples.begin(), argument.examples.end());
    if (!argument.is_list())
      return argument
          .examples[random_.between(0, std::ssize(argument.examples) - 1)];
    Values items(example.items.empty() ? 0 : count_for(argument.length()));
    for (std::size_t i = 0; i < items.size(); ++i)
      items[i] =
          example.items[style_.shape == Shape::kExample
                            ? spread(i, items.size(), example.items.size())
                            : random_.between(0, example.number - 1)];
    return list_of(std::move(items));
  }

  // A chain, a full tree, or one with random gaps.
  Value tree_of(const Row& cells) {
    const bool has_gaps =
        style_.shape == Shape::kRandom || style_.shape == Shape::kFewValues;
    Values by_level;
    for (std::size_t nodes = 0; nodes < cells.size();) {
      const bool is_last_place = by_level.size() == 2 * nodes;
      const bool is_gap =
          !is_last_place &&
          (is_a_chain() || (has_gaps && random_.between(0, 3) == 0));
      by_level.push_back(is_gap ? literal("null") : Value{});
      nodes += !is_gap;
    }
    auto next = cells.begin();
    for (const std::size_t place : in_tree_order(by_level))
      by_level[place].number = *next++;
    return list_of(std::move(by_level));
  }

  const Arguments& arguments_;
  const Limit& limit_;
  const Spans& sizes_;
  const Styles& styles_;
  Style style_;  // Of the argument in hand.
  Random& random_;
  std::vector<Rows> rows_;  // Of each argument.
};

}  // namespace

Values filled(const Arguments& arguments, const Limit& limit,
              const Spans& sizes, const Styles& styles, Random& random) {
  return Filler(arguments, limit, sizes, styles, random).all();
}

}  // namespace memolab::inferred
