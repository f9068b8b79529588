// A problem's types, values and method, in one language's words.
#pragma once

#include <fmt/format.h>

#include "harness/languages/starter/form.hpp"

namespace memolab::languages {

// A parameter or the answer.
struct Slot {
  std::string name;
  Type type;
  bool is_wide = false;  // Its numbers don't fit an int.

  bool holds_nodes() const {
    return type.form == Type::kLinked || type.form == Type::kTree;
  }
  bool is_list() const { return type.depth > (holds_nodes() ? 1 : 0); }
};

std::vector<Slot> parameters_in(const Form& form, const Problem& problem);
Slot result_of(const Problem& problem);

std::string type_in(const Form& form, const Slot& slot);
std::string value_in(const Form& form, const Slot& slot, const Value& value);
std::string parameter_in(const Form& form, const Slot& slot);
std::string declaration_in(const Form& form, const Problem& problem);

template <class... Part>
std::string filled(const std::string& pattern, const Part&... parts) {
  return fmt::format(fmt::runtime(pattern), parts...);
}

}  // namespace memolab::languages
