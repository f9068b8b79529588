#include "harness/report/sections.hpp"

#include "harness/base/text.hpp"

namespace memolab::report {

Json table_json(const view::Table& table) {
  // The page adds the byte-order mark when it saves, and not when it copies.
  const auto csv_of = [](const view::Table& part) {
    return replace_all(view::as_csv(part), "\uFEFF", "");
  };
  Json json = as_json(table);
  json["csv"] = csv_of({"", {table.title}, "l"}) + csv_of(table);
  json["markdown"] = view::as_markdown(table);
  return json;
}

}  // namespace memolab::report
