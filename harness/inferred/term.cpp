#include "harness/inferred/term.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

namespace memolab::inferred {
namespace {

// After anything that it doesn't know, it only reports that.
class TermReader {
 public:
  TermReader(const std::string& text, const Resolve& resolve)
      : rest_(text), resolve_(resolve) {}

  std::optional<std::vector<Relation>> chain() {
    std::vector<Relation> relations;
    std::vector<Term> before = list();
    for (std::string sign; take("(<=|>=|==|!=|<|>|=)", &sign);) {
      const std::vector<Term> after = list();
      const Relation::Kind kind = sign == "!="         ? Relation::kDiffers
                                  : sign.back() == '=' ? Relation::kAtMost
                                                       : Relation::kBelow;
      for (const Term& left : before) {
        for (const Term& right : after) {
          if (sign[0] != '>') relations.push_back({left, kind, right});
          if (sign[0] == '>' || sign[0] == '=')
            relations.push_back({right, kind, left});
        }
      }
      before = after;
    }
    if (failed_ || relations.empty() || !take("$")) return std::nullopt;
    return relations;
  }

 private:
  template <class... Found>
  bool take(const std::string& pattern, Found... found) {
    static thread_local std::map<std::string, RE2> compiled;
    return !failed_ &&
           RE2::Consume(
               &rest_,
               compiled.try_emplace(pattern, " *" + pattern).first->second,
               found...);
  }

  std::vector<Term> list() {
    std::vector<Term> terms{operation(0)};
    while (take(",")) terms.push_back(operation(0));
    return terms;
  }

  Term operation(std::size_t level) {
    static const Words kLoosestFirst{"([-+])", "([*/])", R"((\^))"};
    if (level == kLoosestFirst.size()) return operand();
    if (level == 1 && take("-"))
      return {"-", "", 0, {Term{}, operation(level)}};
    Term term = operation(level + 1);
    for (std::string sign; take(kLoosestFirst[level], &sign);)
      term = {sign, "", 0, {term, operation(level + 1)}};
    return term;
  }

  Term operand() {
    Term term;
    if (take(R"((\d+(?:\.\d+)?(?:e\d+)?))", &term.number)) return term;
    if (take(R"((min|max|floor|)\()", &term.sign)) {
      term.parts = list();
      failed_ |= !take(R"(\))") ||
                 term.parts.size() != (term.sign.size() == 3 ? 2 : 1);
      return term.parts.size() == 1 ? term.parts[0] : term;
    }
    std::string written;
    take(R"((sum\([^()]*\)|\w+(?:\[[^\[\]]*\])*(?:\.\w+(?:\(\))?)?))",
         &written);
    term.name = written.empty() ? "" : resolve_(written);
    failed_ |= term.name.empty();
    return term;
  }

  re2::StringPiece rest_;
  const Resolve& resolve_;
  bool failed_ = false;
};

double applied(const std::string& sign, double one, double other) {
  if (sign == "min") return std::min(one, other);
  if (sign == "max") return std::max(one, other);
  if (sign == "+") return one + other;
  if (sign == "-") return one - other;
  if (sign == "/") return one / other;
  if (sign == "^") return std::pow(one, other);
  return one == 0 || other == 0 ? 0 : one * other;
}

}  // namespace

Span Term::within(const Spans& spans) const {
  if (!name.empty()) return spans.contains(name) ? spans.at(name) : Span{};
  if (sign.empty()) return {number, number};
  const Span one = parts[0].within(spans), other = parts[1].within(spans);
  Span span{Span{}.most, Span{}.least};
  for (const double left : {one.least, one.most}) {
    for (const double right : {other.least, other.most}) {
      const double result = applied(sign, left, right);
      if (std::isnan(result)) return {};
      span = {std::min(span.least, result), std::max(span.most, result)};
    }
  }
  return span;
}

Words Term::names() const {
  Words all;
  if (!name.empty()) all.push_back(name);
  for (const Term& part : parts) {
    for (const std::string& inner : part.names()) all.push_back(inner);
  }
  return all;
}

bool Relation::holds(double one, double other) const {
  return kind == kAtMost  ? one <= other
         : kind == kBelow ? one < other
                          : one != other;
}

std::optional<std::vector<Relation>> relations_in(const std::string& text,
                                                  const Resolve& resolve) {
  return TermReader(text, resolve).chain();
}

void narrow(Spans& spans, const std::vector<Relation>& relations) {
  constexpr int kLongestChain = 4;  // Each round carries a bound one link on.
  for (int round = 0; round < kLongestChain; ++round) {
    for (const auto& [left, kind, right] : relations) {
      if (kind == Relation::kDiffers) continue;
      const double gap = kind == Relation::kBelow;
      if (!left.name.empty()) {
        double& most = spans[left.name].most;
        most = std::min(most, std::floor(right.within(spans).most - gap));
      }
      if (!right.name.empty()) {
        double& least = spans[right.name].least;
        least = std::max(least, std::ceil(left.within(spans).least + gap));
      }
    }
  }
}

}  // namespace memolab::inferred
