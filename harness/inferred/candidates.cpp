#include "harness/inferred/candidates.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace memolab::inferred {
namespace {

constexpr int kSmallDraws = 500, kNearEdgeDraws = 120, kSeededDraws = 900;
constexpr std::int64_t kLargestSmall = 7;
// Each of these costs a right solution in Python up to a second.
constexpr std::size_t kMostLargest = 22, kMostCorners = 24, kMostHeavy = 14;
// Of one group: more would take seconds to send.
constexpr std::int64_t kCellsOfAGroup = 1'000'000;

std::int64_t cells_of(const Values& values) {
  std::int64_t cells = std::ssize(values);
  for (const Value& value : values)
    cells += std::ssize(value.text) / 8 + cells_of(value.items);
  return cells;
}

// Distinct inputs, for as long as there is room.
struct Basket {
  std::size_t room = SIZE_MAX;
  Inputs inputs{};
  std::int64_t cells = 0;

  bool is_full() const {
    return inputs.size() >= room ||
           (inputs.size() > 1 && cells > kCellsOfAGroup);
  }
  void add(const std::optional<Input>& input) {
    if (!input || is_full() ||
        std::find(inputs.begin(), inputs.end(), *input) != inputs.end())
      return;
    inputs.push_back(*input);
    cells += cells_of(input->arguments);
  }
};

class Drawer {
 public:
  explicit Drawer(const Generator& generator) : generator_(generator) {}

  Inputs small() {
    Basket basket;
    for (int i = 0; i < kSmallDraws; ++i) {
      const auto size = static_cast<double>(random_.between(1, kLargestSmall));
      basket.add(generator_.made(
          [&](const Dimension& dimension, Span allowed) {
            if (dimension.is_length)
              return is_one_in(2) ? size : uniform(allowed.least, size);
            // A number may set the depth of a recursion, so it is no larger
            // than the examples suggest.
            const double most =
                std::max(std::abs(dimension.in_example), size + 3);
            return uniform(std::max(allowed.least, -most), most);
          },
          styles(), random_));
    }
    return basket.inputs;
  }

  Inputs edges() {
    Basket corners{kMostCorners}, near;
    const std::vector<Style> extremes{
        {.reach = 0, .centre = Style::kMost, .choices = 1, .widest = kWidest},
        {.reach = 0,
         .centre = Style::kLeast,
         .choices = 1,
         .seed = 1,
         .widest = 1},
        {.least_share = 30, .most_share = 30}};
    for (const Style& style : extremes) {
      // Beyond four dimensions, the later ones go with the first.
      for (unsigned corner = 0; corner < 16; ++corner) {
        unsigned i = 0;
        corners.add(generator_.made(
            [&](const Dimension& /*dimension*/, Span allowed) {
              const bool is_free = allowed.least < allowed.most;
              return is_free && (corner >> i++ % 4 & 1) != 0 ? allowed.most
                                                             : lowest(allowed);
            },
            generator_.all_in(style), random_));
      }
    }
    for (int i = 0; i < kNearEdgeDraws; ++i) {
      const auto wanted = [&](const Dimension& dimension, Span allowed) {
        return dimension.is_length || !is_one_in(4) || !has_lengths()
                   ? lowest(allowed) + uniform(0, 2)
                   : allowed.most - uniform(0, 1);
      };
      near.add(generator_.made(
          wanted, is_one_in(2) ? styles() : generator_.all_in(extremes[i % 3]),
          random_));
    }
    near.inputs.insert(near.inputs.begin(), corners.inputs.begin(),
                       corners.inputs.end());
    return near.inputs;
  }

  Inputs largest() {
    Basket basket{kMostLargest};
    for (const Shape shape :
         {Shape::kRandom, Shape::kOutOfReach, Shape::kRising, Shape::kSame,
          Shape::kFewValues, Shape::kLastDiffers, Shape::kFalling,
          Shape::kHighest, Shape::kExample}) {
      if (!basket.is_full())
        basket.add(generator_.largest(generator_.all_in({shape})));
    }
    // Where there are only numbers, all styles give one input.
    for (int i = 0; i < 40 && !basket.is_full(); ++i) {
      basket.add(has_lengths()
                     ? generator_.largest(styles())
                     : generator_.made(
                           [&](const Dimension& /*dimension*/, Span allowed) {
                             return uniform(0.9 * allowed.most, allowed.most);
                           },
                           styles(), random_));
    }
    return basket.inputs;
  }

  void seeded(Candidates& all) {
    Basket light, heavy{kMostHeavy};
    for (int i = 0; i < kSeededDraws; ++i) {
      const double share = uniform(0, 100) / 100;
      std::set<double> sizes;
      bool is_near_the_top = false;
      const auto wanted = [&](const Dimension& dimension, Span allowed) {
        const double own = is_one_in(2) ? share : uniform(0, 100) / 100;
        double most = allowed.most;
        if (heavy.is_full() && (dimension.is_length || is_one_in(2)))
          most = std::min(most, std::sqrt(kHeavyVolume));
        const double top = std::pow(std::max(most, 1.0), own);
        const double size =
            std::clamp(uniform(0.7 * top - 1, top) *
                           (allowed.least < 0 && is_one_in(3) ? -1 : 1),
                       allowed.least, allowed.most);
        if (size < kLargestWork) sizes.insert(size);
        is_near_the_top |= (dimension.is_length || !has_lengths()) &&
                           allowed.least < allowed.most &&
                           size > std::max(0.6 * allowed.most, 10.0);
        return size;
      };
      const auto input = generator_.made(wanted, styles(), random_);
      if (!input) continue;
      double volume = 1;
      for (const double size : sizes) volume *= std::max(size, 1.0);
      volume = std::max(volume, std::pow(input->size, 2));
      (is_near_the_top || volume > kHeavyVolume ? heavy : light).add(input);
    }
    all.light = light.inputs;
    all.heavy = heavy.inputs;
  }

 private:
  // A table with more cells takes Python over 10 ms.
  static constexpr double kHeavyVolume = 20'000;
  static constexpr double kLargestWork = 1e7;  // A larger number is a value.
  static constexpr std::int64_t kWidest = 100;

  bool is_one_in(std::int64_t count) { return random_.between(1, count) == 1; }
  double uniform(double least, double most) {
    return static_cast<double>(random_.between(
        std::llround(std::min(least, most)), std::llround(most)));
  }
  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[random_.between(0, std::ssize(items) - 1)];
  }
  static double lowest(Span allowed) {
    return std::isfinite(allowed.least) ? allowed.least : -allowed.most;
  }
  bool has_lengths() const {
    return std::any_of(generator_.dimensions().begin(),
                       generator_.dimensions().end(),
                       [](auto& one) { return one.is_length; });
  }

  // Close values meet and tie, far ones overflow, and a maze has a path only if
  // most of it is open.
  Style style() {
    Style drawn{
        .shape = is_one_in(5)
                     ? static_cast<Shape>(random_.between(0, kShapes - 1))
                     : Shape::kRandom,
        .reach =
            one_of({1.0, 3.0, 10.0, 10.0, 100.0, Span{}.most, Span{}.most}),
        .centre = one_of({Style::kPlainest, Style::kPlainest, Style::kPlainest,
                          Style::kPlainest, Style::kLeast, Style::kMost}),
        .pattern =
            one_of({Style::kNone, Style::kNone, Style::kNone, Style::kAlike,
                    Style::kAlike, Style::kMirrored, Style::kPeriodic}),
        .choices = one_of<std::size_t>({0, 0, 2, 2, 3, 5}),
        .seed = static_cast<std::uint64_t>(random_.between(1, 1 << 30)),
        .widest = one_of<std::int64_t>({0, 0, 2, 5, kWidest})};
    if (is_one_in(3))
      (is_one_in(2) ? drawn.least_share : drawn.most_share) =
          one_of({50, 80, 96});
    return drawn;
  }

  // Texts are compared with each other, so all have the same letters.
  Styles styles() {
    Styles all = generator_.all_in(style());
    for (Style& one : all) {
      if (is_one_in(2)) continue;
      const Style common = std::exchange(one, style());
      one.choices = common.choices;
      one.seed = common.seed;
    }
    return all;
  }

  const Generator& generator_;
  Random random_{1};
};

}  // namespace

Candidates candidates_from(const Generator& generator) {
  Drawer drawer(generator);
  Candidates all{drawer.small(), drawer.edges(), drawer.largest()};
  drawer.seeded(all);
  return all;
}

}  // namespace memolab::inferred
