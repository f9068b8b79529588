#include "harness/inferred/generator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace memolab::inferred {
namespace {

constexpr std::uint64_t kSeedOfShapes = 464292;
constexpr double kMostCells = 1e6;  // More would take seconds to send.

}  // namespace

Generator::Generator(Arguments all_arguments, Limits all_limits)
    : arguments(std::move(all_arguments)),
      limits(std::move(all_limits)),
      all_(joined(limits)),
      spans_(spans_of(all_, arguments)),
      dimensions_(dimensions_of(arguments, all_)) {}

std::optional<Spans> Generator::sizes_for(const Wanted& wanted) const {
  std::optional<Spans> sizes = choose_sizes(dimensions_, all_, spans_, wanted);
  if (!sizes) return sizes;
  for (const Argument& argument : arguments) {
    const double length = (*sizes)[argument.length()].least;
    const double cells =
        length * (argument.layout == Argument::kTriangle
                      ? length / 2
                      : std::max((*sizes)[argument.width()].least, 1.0));
    if (cells > kMostCells ||
        (argument.layout == Argument::kNumber &&
         std::abs((*sizes)[argument.name].least) >
             std::min(static_cast<double>(argument.type.largest), 1e18)))
      return std::nullopt;
  }
  return sizes;
}

std::optional<Input> Generator::made(const std::optional<Spans>& sizes,
                                     const Styles& styles,
                                     Random& random) const {
  if (!sizes) return std::nullopt;
  Values values = filled(arguments, all_, *sizes, styles, random);
  if (!first_broken(limits, arguments, values).empty()) return std::nullopt;
  return Input{size_of(arguments, values), std::move(values)};
}

// Where there are only numbers, the small ones may be steps towards the large,
// and growing all of them would change nothing. So one shape keeps them.
bool Generator::stays(const Dimension& dimension, Shape shape) const {
  constexpr double kSmall = 0.7;
  return dimension.share == 0 ||
         (shape == Shape::kSame && dimension.share < kSmall &&
          std::none_of(dimensions_.begin(), dimensions_.end(),
                       [](auto& one) { return one.is_length; }));
}

std::optional<Input> Generator::shaped(Shape shape, std::int64_t size) const {
  if (what_grows(shape, size).empty()) return std::nullopt;
  Random random(kSeedOfShapes);
  std::optional<Input> input =
      made(sizes_for([&](const Dimension& dimension, Span /*allowed*/) {
             return stays(dimension, shape)
                        ? dimension.in_example
                        : dimension.at(static_cast<double>(size));
           }),
           all_in({shape}), random);
  if (input) input->size = size;
  return input;
}

// A limit on a product or a sum is met by going down from the top.
std::optional<Input> Generator::largest(const Styles& styles) const {
  constexpr double kStepDown = 0.9;
  constexpr int kMostFillings = 12;
  Random random(kSeedOfShapes + styles.front().seed);
  double top = 1;
  for (const Dimension& dimension : dimensions_) {
    if (dimension.is_length)
      top = std::max(top, spans_.at(dimension.part).most);
  }
  double share = 1;
  for (int fillings = 0; fillings < kMostFillings && share > 1e-9;
       share *= kStepDown) {
    const auto sizes = sizes_for([&](const Dimension& dimension, Span allowed) {
      // A k that is as large as its list may leave nothing to choose.
      const bool follows_a_length =
          top > 1 && allowed.most <= top && allowed.most > 2 &&
          allowed.most == spans_.at(dimensions_.front().part).most;
      return std::floor(dimension.is_length
                            ? std::min(allowed.most, top * share)
                        : follows_a_length ? allowed.most / 2
                        : top > 1          ? allowed.most
                                           : allowed.most * share);
    });
    if (auto input = made(sizes, styles, random)) return input;
    if (sizes && ++fillings > 1) share /= 2;
  }
  return std::nullopt;
}

std::optional<Input> Generator::drawn(std::int64_t size, Random& random) const {
  // Values that are close meet and tie; those that are far apart overflow.
  const std::array<double, 6> reaches{
      1, 3, 3, 10, 10 * static_cast<double>(size), Span{}.most};
  const double reach = reaches.at(random.between(0, reaches.size() - 1));
  const auto shape = random.between(0, 2) > 0
                         ? Shape::kRandom
                         : static_cast<Shape>(random.between(0, kShapes - 1));
  const auto sizes = sizes_for([&](const Dimension& dimension, Span allowed) {
    const double usual = dimension.at(static_cast<double>(size));
    double most = dimension.is_length
                      ? static_cast<double>(size)
                      : 2 * std::abs(usual) + static_cast<double>(size);
    if (!dimension.is_length && std::isinf(reach) &&
        std::isfinite(allowed.most) && dimensions_.front().is_length)
      most = std::min(allowed.most, most * static_cast<double>(size));
    const double least = dimension.is_length && random.between(0, 1) == 0
                             ? std::min(usual, most)
                             : std::max(allowed.least, -most);
    most = std::max(least, std::min(most, allowed.most));
    return static_cast<double>(random.between(static_cast<std::int64_t>(least),
                                              static_cast<std::int64_t>(most)));
  });
  return made(sizes, all_in({shape, reach}), random);
}

std::string Generator::first_unbounded() const {
  for (const Dimension& dimension : dimensions_) {
    if (!std::isfinite(span_of(dimension.part).most)) return dimension.part;
  }
  return "";
}

std::string Generator::what_grows(Shape shape, std::int64_t size) const {
  std::vector<Dimension> growing = dimensions_;
  std::erase_if(growing, [&](const Dimension& dimension) {
    const Span span = span_of(dimension.part);
    return stays(dimension, shape) || span.least == span.most ||
           dimension.at(static_cast<double>(size)) > span.most;
  });
  std::stable_sort(growing.begin(), growing.end(), [](auto& one, auto& other) {
    return std::pair(one.is_length, one.share) >
           std::pair(other.is_length, other.share);
  });
  Words meanings;
  for (const Dimension& dimension : growing) {
    // An n beside a length is that length, as a rule.
    if (std::count(meanings.begin(), meanings.end(), dimension.meaning) == 0 &&
        (meanings.empty() || dimension.meaning != "n"))
      meanings.push_back(dimension.meaning);
  }
  if (meanings.size() < 2) return meanings.empty() ? "" : meanings[0];
  return meanings[0] + ", with " +
         in_words({meanings.begin() + 1, meanings.end()}) + " in proportion";
}

}  // namespace memolab::inferred
