#include "harness/input/numbers.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <limits>
#include <map>
#include <string>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace memolab {
namespace {

// 2^63-1 passes through a value that 64 signed bits can't hold.
__extension__ using Wide = __int128;

constexpr Wide kTooLarge = Wide{1} << 100;
constexpr std::size_t kLongestNumber = 80;

struct CountReader {
  std::string typed;

  [[noreturn]] void refuse(std::string_view why,
                           const std::string& hint) const {
    throw BadInput(fmt::format("'{}' {}", typed.substr(0, kLongestNumber), why),
                   hint);
  }
  [[noreturn]] void refuse_form() const {
    refuse("is not a whole number", "1000000, 1,000,000, 1e6 or 2^31-1");
  }
  [[noreturn]] void refuse_size() const {
    refuse("is too large", "a number up to 2^63-1");
  }

  Wide times(Wide left, Wide right) const {
    if (right != 0 && left > kTooLarge / right) refuse_size();
    return left * right;
  }

  Wide power(Wide base, Wide exponent) const {
    if (base <= 1) return exponent == 0 ? 1 : base;
    Wide result = 1;
    for (; exponent > 0; --exponent) result = times(result, base);
    return result;
  }

  Wide digits(std::string_view text) const {
    Wide value = 0;
    for (const char digit : text) {
      if (digit >= '0' && digit <= '9')
        value = times(value, 10) + (digit - '0');
    }
    return value;
  }

  Wide plain(const std::string& text) const {
    static const RE2 kOneDot(R"(^[1-9]\d{0,2}\.\d{3}$)");
    static const RE2 kDigits(R"(^\d+(_\d+)*$)");
    static const RE2 kThousands(
        R"(^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+|([' ]\d{3})+)$)");
    static const RE2 kDecimal(
        R"(^(\d{1,3}(?:,\d{3})+|\d+)(\.\d*|,\d+)?(?:e\+?(\d+))?$)");
    if (RE2::FullMatch(text, kOneDot)) {
      refuse("is ambiguous: the dot may be a decimal point or group thousands",
             "the number without a dot");
    }
    if (RE2::FullMatch(text, kDigits) || RE2::FullMatch(text, kThousands)) {
      return digits(text);
    }
    std::string whole, fraction, exponent;
    if (!RE2::FullMatch(text, kDecimal, &whole, &fraction, &exponent))
      refuse_form();
    // 1,0000 is more likely a slip in grouping than the number one.
    if (fraction.starts_with(',') && fraction.size() > 3 && exponent.empty())
      refuse_form();
    const Wide scaled =
        times(digits(whole + fraction), power(10, digits(exponent)));
    const Wide scale =
        power(10, fraction.empty() ? 0 : std::ssize(fraction) - 1);
    if (scaled % scale != 0) refuse_form();
    return scaled / scale;
  }

  Wide expression() const {
    static const RE2 kExpression(
        R"(^\+?(\d[0-9_,'. ]*(?:e\+?\d+)?) *(?:(?:\^|\*\*) *(\d+) *)?(?:([+-]) *(\d.*))?$)");
    const std::string text = lower(typed);
    if (text.size() > kLongestNumber) refuse_size();
    if (text.starts_with('-') || text.starts_with("−")) {
      refuse("is negative", "a number from 0 up");
    }
    std::string base, exponent, sign, term;
    if (!RE2::FullMatch(text, kExpression, &base, &exponent, &sign, &term))
      refuse_form();
    Wide value = plain(trim(base));
    if (!exponent.empty()) value = power(value, digits(exponent));
    if (!sign.empty()) value += (sign == "-" ? -1 : 1) * plain(term);
    if (value < 0) refuse("is negative", "a number from 0 up");
    if (value > std::numeric_limits<std::int64_t>::max()) refuse_size();
    return value;
  }
};

double parse_quantity(std::string_view typed,
                      const std::map<std::string, double>& units,
                      const std::string& kind, const std::string& examples) {
  static const RE2 kQuantity(
      R"(^(\d{1,15}(?:\.\d{0,15})?|\.\d{1,15}) *([a-z%]*)$)");
  double amount = 0;
  std::string unit;
  if (!RE2::FullMatch(lower(trim(typed)), kQuantity, &amount, &unit) ||
      !units.contains(unit) || amount <= 0) {
    throw BadInput(fmt::format("'{}' is not {}", typed, kind), examples);
  }
  return amount * units.at(unit);
}

}  // namespace

std::int64_t parse_count(std::string_view text) {
  return static_cast<std::int64_t>(CountReader{trim(text)}.expression());
}

Seconds parse_time(std::string_view text) {
  return Seconds(parse_quantity(text,
                                {{"", 1},
                                 {"s", 1},
                                 {"sec", 1},
                                 {"ms", 1e-3},
                                 {"m", 60},
                                 {"min", 60},
                                 {"h", 3600}},
                                "a time above zero", "2s, 500ms or 1min"));
}

Bytes parse_bytes(std::string_view text) {
  std::map<std::string, double> units{{"", 1}, {"b", 1}};
  double scale = 1;
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    scale *= kKiB;
    for (const char* suffix : {"", "b", "ib"}) units[prefix + suffix] = scale;
  }
  const double bytes =
      parse_quantity(text, units, "a size above zero", "256M or 1G");
  return static_cast<Bytes>(std::min(bytes, 1e18));
}

double parse_fraction(std::string_view text) {
  const double fraction = parse_quantity(
      text, {{"", 1}, {"%", 0.01}}, "a percentage above zero", "5% or 0.05");
  if (fraction >= 1 && !contains(text, "%")) {
    throw BadInput(fmt::format("'{}' may be a percentage or a factor", text),
                   "a percent sign, as in 5%");
  }
  return fraction;
}

}  // namespace memolab
