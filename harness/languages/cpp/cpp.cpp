#include "harness/languages/cpp/cpp.hpp"

#include <fmt/ranges.h>

#include "harness/languages/cpp/bodies.hpp"
#include "harness/languages/cpp/entry_point.hpp"
#include "harness/languages/cpp/headers.hpp"
#include "harness/languages/cpp/parts.hpp"
#include "harness/languages/cpp/program.hpp"

namespace memolab::languages {
namespace {

std::vector<Attempt> cpp_attempts(const Source& source, Seconds compile_limit) {
  const auto outline = std::make_shared<const Outline>(own_outline_of(source));
  std::vector<Attempt> attempts;
  for (const Candidate& candidate : outline->attempts) {
    const Piece& piece = outline->pieces[candidate.piece];
    const int line = source.own_line(piece.first_line);
    attempts.push_back(
        {.problem = candidate.problem,
         .class_name =
             piece.scope + (piece.kind == Piece::kFunction ? "" : piece.name),
         .line = line > 0 ? line : source.own_line(candidate.body_line),
         .method = candidate.method,
         .build = [=] {
           return std::make_unique<CppProgram>(outline, candidate,
                                               compile_limit);
         }});
  }
  return attempts;
}

std::string how_to_remember_in_cpp(const MemoPlan& plan) {
  return fmt::format(
      "In C++, keep the results in a std::map, under {}. {} If the key is made "
      "of small numbers, a vector indexed by them is faster.",
      plan.key.size() == 1
          ? plan.key[0]
          : fmt::format("std::tuple{{{}}}", fmt::join(plan.key, ", ")),
      plan.how_to_use());
}

std::string cpp_installation() {
  const Compiler first = default_compiler();
  std::string stamps =
      fmt::format("{} {}", stamp_of(first.program), first.flags);
  for (const Compiler& other : fallback_compilers(first))
    stamps += stamp_of(other.program);
  return stamps;
}

}  // namespace

const Language& cpp_language() {
  static const Language kCpp{
      .name = "C++",
      .endings = kCppEndings,
      .joins_blocks = true,
      .defines = cpp_defines,
      .methods_in = methods_in_braces,
      .reads_input =
          R"((?s)\bmain\s*\(.*\b(cin|scanf|getchar\w*|stdin)\b|\b(cin|scanf|getchar\w*|stdin)\b.*\bmain\s*\()",
      .how_to_remember = how_to_remember_in_cpp,
      .complete = add_headers,
      .join_parts = [](Submissions& all) { join_parts(all, cpp_language()); },
      .require_tools = [] { toolchain_at(0); },
      .installation = cpp_installation,
      .attempts_in = cpp_attempts,
      .form = &cpp_form()};
  return kCpp;
}

}  // namespace memolab::languages
