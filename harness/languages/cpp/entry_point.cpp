#include "harness/languages/cpp/entry_point.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>

#include "harness/base/text.hpp"

namespace memolab::languages {
namespace {

// As LeetCode declares it: a number is an int if the limits allow.
std::string scalar_name(Type type, Range values, const char* text) {
  if (type.scalar == Value::kText) return text;
  if (type.scalar == Value::kTruth) return "bool";
  return values.least >= INT_MIN && values.most <= INT_MAX ? "int"
                                                           : "long long";
}

std::string cpp_type(Type type, Range values) {
  std::string name = scalar_name(type, values, "std::string");
  for (int depth = 0; depth < type.depth; ++depth)
    name = fmt::format("std::vector<{}>", name);
  return name;
}

// Wide enough for whatever the solution returns.
std::string answer_name(const Problem& problem, const char* text) {
  const Type type = problem.answer_type;
  return type.depth > 0 ? "auto" : scalar_name(type, {0, LLONG_MAX}, text);
}

// `call` leaves the answer in memolab_answer.
std::string entry_points(const Problem& problem, const std::string& take,
                         const std::string& call, const std::string& put) {
  std::string code = fmt::format(
      "void memolab_ask(void) {{ {} memolab_start(); {} memolab_stop(); {} }}",
      take, call, put);
  if (problem.is_number_to_number()) {
    code += fmt::format(
        " long long memolab_ask_number(long long memolab_n) {{ {} memolab_0 = "
        "memolab_n; {} return memolab_answer; }}",
        scalar_name(problem.types[0], problem.parameters[0].values, ""), call);
  }
  return code;
}

// The compiler finds the types. Of overloads, only the one with `count`
// parameters fits.
std::string declared_entry_point(std::size_t count, const std::string& owner,
                                 const std::string& function) {
  Words types;
  while (types.size() < count)
    types.push_back(fmt::format("Memolab{}", types.size()));
  std::string code;
  for (const auto& [pointer, qualifier] :
       {std::pair{"*", ""}, {"MemolabC::*", ""}, {"MemolabC::*", "const"}}) {
    // Second best is one with more, which may have default values.
    for (const auto& [pack, more, rank] :
         {std::tuple{"", "", "int"},
          {", class... MemolabMore", ", MemolabMore...", "long"}}) {
      code += fmt::format(
          "template <class MemolabR, class {0}{1}{5}> MemolabTypes<MemolabR, "
          "{2}> "
          "memolab_types(MemolabR ({3})({2}{6}) {4}, {7}); ",
          fmt::join(types, ", class "),
          *pointer == '*' ? "" : ", class MemolabC", fmt::join(types, ", "),
          pointer, qualifier, pack, more, rank);
    }
  }
  return code +
         fmt::format(
             "using MemolabOwn = decltype(memolab_types(&{0}::{1}, 0)); "
             "void memolab_signature(void) {{ MemolabOwn::put(); }} "
             "void memolab_ask(void) {{ MemolabOwn::ask([](auto&... "
             "memolab_all) "
             "{{ return {2}{1}(memolab_all...); }}); }}",
             owner, function,
             owner.empty() ? "" : "MemolabFresh<" + owner + ">().object->");
}

}  // namespace

bool has_form_in_c(const Problem& problem) {
  const auto is_plain = [](Type type) {
    return type.form == Type::kPlain && type.scalar != Value::kReal &&
           type.depth <= 1;
  };
  return !problem.is_guessed() && !problem.is_program() &&
         problem.answer_type.depth == 0 && is_plain(problem.answer_type) &&
         std::all_of(problem.types.begin(), problem.types.end(), is_plain);
}

std::string cpp_entry_point(const Problem& problem, const std::string& owner,
                            const std::string& function) {
  if (problem.inferred)
    return declared_entry_point(problem.parameters.size(), owner, function);
  std::string take;
  std::vector<std::string> arguments;
  for (std::size_t i = 0; i < problem.types.size(); ++i) {
    const std::string type =
        cpp_type(problem.types[i], problem.parameters[i].values);
    arguments.push_back(fmt::format("memolab_{}", i));
    take += fmt::format("{0} {1}; memolab_take({1}); ", type, arguments.back());
  }
  std::string call = fmt::format("const {} memolab_answer = {}{}({});",
                                 answer_name(problem, "std::string"),
                                 owner.empty() ? "" : "memolab_s->", function,
                                 fmt::join(arguments, ", "));
  if (!owner.empty()) {
    call = fmt::format("auto* memolab_s = new {}(); {} delete memolab_s;",
                       owner, call);
  }
  return entry_points(problem, take, call,
                      "memolab_put(memolab_answer); std::cout.flush();");
}

// A list is a pointer and a length.
std::string c_entry_point(const Problem& problem, const std::string& function) {
  std::string take, release;
  std::vector<std::string> arguments;
  for (std::size_t i = 0; i < problem.types.size(); ++i) {
    const Type type = problem.types[i];
    const std::string name = fmt::format("memolab_{}", i);
    const std::string scalar =
        scalar_name(type, problem.parameters[i].values, "char*");
    const char* source = type.scalar == Value::kText ? "memolab_take_text()"
                                                     : "memolab_take_number()";
    arguments.push_back(type.depth == 0 ? name
                                        : fmt::format("{0}, {0}_size", name));
    take +=
        type.depth == 0
            ? fmt::format("{} {} = {}; ", scalar, name, source)
            : fmt::format(
                  "int {1}_size = memolab_take_number(); {0}* {1} = "
                  "malloc({1}_size * sizeof *{1}); for (int memolab_i = 0; "
                  "memolab_i < {1}_size; ++memolab_i) {1}[memolab_i] = {2}; ",
                  scalar, name, source);
    if (type.depth > 0 || type.scalar == Value::kText)
      release += fmt::format(" free({});", name);
  }
  const char* put =
      problem.answer_type.is(Value::kText)
          ? "memolab_put_text(memolab_answer, strlen(memolab_answer));"
          : "memolab_put_number(memolab_answer);";
  return entry_points(problem, take,
                      fmt::format("const {} memolab_answer = {}({});",
                                  answer_name(problem, "char*"), function,
                                  fmt::join(arguments, ", ")),
                      put + release);
}

}  // namespace memolab::languages
