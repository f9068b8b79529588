// Every total of Can I Win for one n.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/base/json.hpp"
#include "harness/base/progress.hpp"
#include "harness/catalog/problem.hpp"

namespace memolab::games {

struct Row {
  std::int64_t n = 0;
  std::vector<bool> wins;  // For the totals from 1 to 1 + ... + n.

  std::vector<std::int64_t> losing_totals() const;
};

struct Rows {
  std::vector<Row> rows;
};

void require_totals(const Problem& problem);  // Throws BadInput.

Rows solve_rows(std::int64_t first_n, std::int64_t last_n,
                const Progress& progress);

std::string as_text(const Rows& table);
std::string as_csv(const Rows& table);
Json as_json(const Rows& table);

// Wins and losses as a strip of characters, each line led by its first number.
std::string strip_text(const std::vector<bool>& wins, std::int64_t first,
                       std::size_t line_length);

}  // namespace memolab::games
