#include "harness/languages/cpp/excerpt.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <sstream>

#include "harness/base/text.hpp"
#include "harness/languages/cpp/entry_point.hpp"
#include "harness/languages/cpp/usage.hpp"
#include "harness/languages/starter/starter.hpp"

namespace memolab::languages {
namespace {

constexpr const char* kSuppliedClass = "MemolabSolution";

template <class Test>
bool any_piece(const Outline& outline, const Test& test) {
  return std::any_of(outline.pieces.begin(), outline.pieces.end(), test);
}

bool is_main(const Piece& piece) {
  return piece.kind == Piece::kFunction && piece.name == "main";
}

bool could_be_a_member(const Piece& piece) {
  return !piece.declares.empty() && piece.kind != Piece::kDirective &&
         piece.kind != Piece::kAlias;
}

std::string included_header(const Outline& outline, const Piece& piece) {
  static const RE2 kInclude(R"(^#\s*include\s*("[^"]*"|<[^>]*>))");
  std::string header;
  RE2::PartialMatch(outline.text_of(piece), kInclude, &header);
  return header;
}

PieceSet numbers_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::size_t>(stream), {}};
}

}  // namespace

std::vector<Reading> readings_of(const Outline& outline,
                                 const Candidate& attempt) {
  using enum Reading;
  if (outline.pieces[attempt.piece].kind != Piece::kFunction) return {kCpp};
  if (attempt.problem->is_program()) return {kCpp, kC};
  if (!has_form_in_c(*attempt.problem)) return {kMethods, kCpp};
  const std::vector<fs::path>& files = outline.source.files;
  if (!files.empty() && files.front().extension() == ".c")
    return {kC, kCpp, kMethods};
  // In a fragment a variable is a member, and so is fresh for each input.
  const bool is_fragment = !any_piece(outline, [](const Piece& piece) {
    return is_main(piece) || piece.name == "include";
  });
  if (is_fragment) return {kMethods, kCpp, kC};
  return {kCpp, kMethods, kC};
}

Excerpt::Excerpt(const Outline& outline, const Candidate& attempt,
                 Reading reading)
    : outline_(outline), attempt_(attempt), reading_(reading) {
  const Piece& own = outline.pieces[attempt.piece];
  for (const Candidate& other : outline.attempts) {
    const Piece& piece = outline.pieces[other.piece];
    if (piece.name != own.name || piece.scope != own.scope) continue;
    std::vector<std::size_t> parts = members_of(outline.pieces, other.piece);
    parts.push_back(other.piece);
    for (const std::size_t part : parts) {
      if (other.piece == attempt.piece) {
        own_.insert(part);
      } else {
        left_out_[part] = {};
      }
    }
  }
}

std::string Excerpt::source() const {
  const auto& pieces = outline_.pieces;
  const std::string& text = outline_.source.text;
  std::vector<std::size_t> members;
  std::string source;
  for (std::size_t i = 0; reading_ == Reading::kMethods && i < pieces.size();
       ++i) {
    if (could_be_a_member(pieces[i]) && !is_main(pieces[i]))
      members.push_back(i);
  }
  Names reserved{"main"};
  std::size_t done = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    source.append(text, done, piece.begin - done);
    done = piece.end;
    if (!members.empty() && i == members.front())
      source += fmt::format("struct {} {{ ", kSuppliedClass);
    if (!left_out_.contains(i)) {
      source += outline_.text_of(piece);
    } else {
      for (const std::string& name : piece.declares) {
        if (left_out_.at(i).reserves_names &&
            reserved.insert(piece.scope + name).second)
          source += fmt::format(
              "typedef struct memolab_left_out {} "
              "__attribute__((unavailable));",
              name);
      }
      source.append(piece.last_line - piece.first_line, '\n');
    }
    if (!members.empty() && i == members.back()) source += " };";
  }
  return source + text.substr(done) + "\n";
}

std::string Excerpt::entry_file() const {
  return reading_ == Reading::kC ? "entry.c" : "entry.cpp";
}

std::string Excerpt::includes() const {
  const bool is_c = reading_ == Reading::kC;
  const bool is_program = attempt_.problem->is_program();
  std::string text = is_program ? "#define ONLINE_JUDGE 1\n"
                                : "#define MEMOLAB_FOR_LEETCODE\n";
  for (const std::string type : {"ListNode", "TreeNode"}) {
    if (!is_program && !any_piece(outline_, [&](const Piece& piece) {
          return piece.declares.contains(type) && piece.kind != Piece::kOther &&
                 (!is_c || piece.kind == Piece::kClass);
        })) {
      text += "#define MEMOLAB_NEEDS_" + type + "\n";
    }
  }
  return (is_c ? "" : "#include \"library.hpp\"\n") + text +
         fmt::format("#include \"prelude.{}\"\n#include \"{}\"\n",
                     is_c ? "h" : "hpp", kSolutionFile);
}

std::string Excerpt::entry_point() const {
  const Piece& own = outline_.pieces[attempt_.piece];
  const Problem& problem = *attempt_.problem;
  const bool is_function = own.kind == Piece::kFunction;
  const std::string code =
      problem.is_program()      ? kProgramEntryPoint
      : reading_ == Reading::kC ? c_entry_point(problem, attempt_.method)
      : is_function && reading_ != Reading::kMethods
          ? cpp_entry_point(problem, "", own.scope + attempt_.method)
          : cpp_entry_point(
                problem, own.scope + (is_function ? kSuppliedClass : own.name),
                attempt_.method);
  // Contest habit redefines int. Errors here are shown on the class's line.
  return fmt::format("#undef int\n#line {} \"{}\"\n{}\n", own.first_line,
                     kSolutionFile, code);
}

std::vector<std::string> Excerpt::notes(bool compiled) const {
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> notes, parts;
  if (const Piece& own = outline_.pieces[attempt_.piece];
      own.kind != Piece::kFunction && own.name != kUsualClass) {
    notes.push_back(fmt::format("This is the class {}; LeetCode calls {}.",
                                own.name, kUsualClass));
  }
  if (reading_ == Reading::kC) notes.emplace_back("Compiled as C.");
  if (reading_ == Reading::kMethods)
    notes.emplace_back("It has no class, so it was put into one.");
  if (any_piece(outline_, is_main) &&
      !contains(outline_.source.text, kExamplesMark))
    notes.emplace_back("Its own main is not run.");
  for (const auto& [piece, omission] : left_out_) {
    if (!omission.note.empty() && (compiled || !omission.reserves_names))
      parts.push_back(omission.note + " (" + place_of(piece) + ")");
  }
  if (!parts.empty())
    notes.push_back("Left out: " + first_in_words(parts, kMostNamed) + ".");
  return notes;
}

bool Excerpt::lost_faulty_code() const {
  return std::any_of(left_out_.begin(), left_out_.end(),
                     [](auto& one) { return one.second.reserves_names; });
}

std::string Excerpt::probe() const {
  std::string probe;
  for (std::size_t i = 0; i < outline_.pieces.size(); ++i) {
    const Piece& piece = outline_.pieces[i];
    const std::string header = included_header(outline_, piece);
    if (!header.empty()) {
      probe += fmt::format("#if !__has_include({})\n{}\n#endif\n", header, i);
    } else if (piece.kind == Piece::kDirective && piece.name != "pragma" &&
               piece.name != "include") {
      probe += outline_.text_of(piece) + "\n";
    } else if (i == attempt_.piece) {
      probe += fmt::format("{}\n", i);
    }
  }
  return probe;
}

bool Excerpt::is_switched_off(const std::string& probe_output) const {
  return !numbers_in(probe_output).contains(attempt_.piece);
}

bool Excerpt::leave_out_prose_and_headers(const std::string& probe_output) {
  const std::size_t before = left_out_.size();
  const PieceSet missing = numbers_in(probe_output);
  for (std::size_t i = 0; i < outline_.pieces.size(); ++i) {
    const Piece& piece = outline_.pieces[i];
    if (piece.kind == Piece::kProse) {
      left_out_[i] = {"text that is not code"};
    } else if (piece.kind == Piece::kDirective && missing.contains(i)) {
      left_out_[i] = {"the header " + included_header(outline_, piece) +
                      ", which the judge doesn't have"};
    }
  }
  return left_out_.size() > before;
}

bool Excerpt::leave_out_copies(const std::vector<CompileError>& errors) {
  if (outline_.attempts.size() == 1 && !outline_.source.is_markdown)
    return false;
  std::map<std::size_t, PieceSet> copies_by_first;
  for (const CompileError& error : errors) {
    const std::size_t first = piece_on(error.earlier_line),
                      again = piece_on(error.line);
    if (first != again && !own_.contains(first) && !own_.contains(again))
      copies_by_first[first].insert({first, again});
  }
  const std::size_t before = left_out_.size();
  for (auto& [first, copies] : copies_by_first) {
    // Helpers come after their attempts if the first attempt to use one does.
    const bool follow =
        std::any_of(outline_.attempts.begin(), outline_.attempts.end(),
                    [&, first = first](const Candidate& attempt) {
                      return attempt.piece < first &&
                             outline_.pieces[attempt.piece].mentions.contains(
                                 outline_.pieces[first].name);
                    });
    const auto below = copies.upper_bound(attempt_.piece);
    const bool takes_above =
        below == copies.end() || (!follow && below != copies.begin());
    copies.erase(takes_above ? std::prev(below) : below);
    for (const std::size_t copy : copies) left_out_[copy] = {};
  }
  return left_out_.size() > before;
}

bool Excerpt::leave_out_faulty(const std::vector<CompileError>& errors) {
  PieceSet faulty;
  for (const CompileError& error : errors) faulty.insert(piece_on(error.line));
  std::string note = "unused code that does not compile";
  // The linker names no line, so everything goes that the attempt doesn't name.
  if (errors.front().kind == CompileError::kAtLinking) {
    const PieceSet used = reached_from(outline_, own_);
    note = "unused code";
    for (std::size_t i = 0; i < outline_.pieces.size(); ++i) {
      const Piece& piece = outline_.pieces[i];
      if (!used.contains(i) && piece.kind != Piece::kAlias) faulty.insert(i);
    }
  }
  const std::size_t before = left_out_.size();
  for (const auto& [piece, omission] : left_out_) faulty.insert(piece);
  for (const std::size_t piece : faulty) {
    if (!own_.contains(piece) && !left_out_.contains(piece) &&
        !acts_unnamed(outline_, piece, own_, faulty)) {
      left_out_[piece] = {note, true};
    }
  }
  return left_out_.size() > before;
}

std::vector<CompileError> Excerpt::causes_of(
    const std::vector<CompileError>& after,
    std::vector<CompileError> before) const {
  PieceSet needed = own_;
  for (const CompileError& error : after) needed.insert(piece_on(error.line));
  needed = reached_from(outline_, needed);
  std::erase_if(before, [&](const CompileError& error) {
    const std::size_t piece = piece_on(error.line);
    return !needed.contains(piece) && left_out_.contains(piece);
  });
  return before;
}

// A line that is in no piece is put down to the attempt.
std::size_t Excerpt::piece_on(int line) const {
  const auto& pieces = outline_.pieces;
  const auto found = std::partition_point(
      pieces.begin(), pieces.end(),
      [&](const Piece& piece) { return piece.last_line < line; });
  return found == pieces.end() || found->first_line > line
             ? attempt_.piece
             : found - pieces.begin();
}

std::string Excerpt::place_of(std::size_t piece) const {
  return outline_.source.place(outline_.pieces[piece].first_line,
                               outline_.pieces[piece].last_line);
}

}  // namespace memolab::languages
