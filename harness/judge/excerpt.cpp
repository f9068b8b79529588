#include "harness/judge/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "harness/base/regex.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/mask.hpp"

namespace memolab::judge {
namespace {

std::string lines_text(const Piece& piece) {
  if (piece.first_line == piece.last_line)
    return fmt::format("line {}", piece.first_line);
  return fmt::format("lines {} to {}", piece.first_line, piece.last_line);
}

std::string included_header(const Outline& outline, const Piece& piece) {
  static const Regex kInclude(R"(^#\s*include\s*("[^"]*"|<[^>]*>))");
  const auto parts = kInclude.find(
      outline.source.substr(piece.begin, piece.end - piece.begin));
  return parts ? parts->at(1) : "";
}

}  // namespace

std::vector<Diagnostic> parse_diagnostics(const std::string& compiler_output) {
  static const Regex kPlace(R"(^(\./)?solution\.cpp:(\d{1,9}):)");
  static const Regex kError(
      R"(^\S+ (fatal )?error: (.*)|(undefined reference to .*))");
  std::vector<Diagnostic> errors;
  int context = 0;  // The learner's line that led into a library's template.
  for (const std::string& text : lines_of(compiler_output)) {
    const auto place = kPlace.find(text);
    const int line = place ? std::stoi(place->at(2)) : 0;
    if (const auto error = kError.find(text)) {
      errors.push_back({line != 0 ? line : std::exchange(context, 0),
                        error->at(2) + error->at(3)});
    } else if (contains(text, "required from")) {
      context = line != 0 ? line : context;
    } else if (line != 0 && !errors.empty() && contains(text, "note: ")) {
      if (contains(text, "previous")) errors.back().earlier_line = line;
      if (contains(text, "requested here") && errors.back().line == 0)
        errors.back().line = line;
    }
  }
  return errors;
}

Excerpt::Excerpt(const Outline& outline, const Attempt& attempt)
    : outline_(outline), attempt_(attempt), own_{attempt.piece} {
  const Piece& own = outline.pieces[attempt.piece];
  const auto is_rival = [&](std::size_t i) {
    return outline.pieces[i].name == own.name &&
           outline.pieces[i].scope == own.scope &&
           std::any_of(outline.attempts.begin(), outline.attempts.end(),
                       [&](const Attempt& other) { return other.piece == i; });
  };
  std::size_t owner = attempt.piece;  // Of members defined outside their class.
  for (std::size_t i = 0; i < outline.pieces.size(); ++i) {
    const Piece& piece = outline.pieces[i];
    const bool member =
        !own.name.empty() && piece.scope == own.scope &&
        contains(piece.head.substr(0, piece.head.find_first_of("(=")),
                 own.name + "::");
    if (is_rival(i)) owner = i;
    if (piece.kind == Piece::kMain) {
      left_out_[i] = fmt::format("its own main ({})", lines_text(piece));
    } else if (piece.kind == Piece::kProse) {
      left_out_[i] =
          fmt::format("text that is not code ({})", lines_text(piece));
    } else if ((member || is_rival(i)) && owner != attempt.piece) {
      left_out_[i] = "";
    } else if (member) {
      own_.push_back(i);
    }
  }
}

std::string Excerpt::source() const {
  std::string source = outline_.source + "\n";
  for (const auto& [i, note] : left_out_) {
    blank_out(source, outline_.pieces[i].begin, outline_.pieces[i].end);
  }
  return source;
}

std::string Excerpt::entry_point() const {
  const Piece& own = outline_.pieces[attempt_.piece];
  const std::string call = fmt::format(
      "{}({})", method_of(attempt_.game),
      attempt_.game == Game::kNim ? "memolab_a" : "memolab_a, memolab_b");
  const std::string body = own.name.empty()
                               ? fmt::format("return {}{};", own.scope, call)
                               : fmt::format(
                                     "auto* memolab_s = new {}{}(); const bool "
                                     "memolab_w = memolab_s->{}; "
                                     "delete memolab_s; return memolab_w;",
                                     own.scope, own.name, call);
  // Contest habit redefines int. Errors here are shown on the class's line.
  return fmt::format(
      "#include \"prelude.hpp\"\n#include \"{0}\"\n#undef int\n#line {1} "
      "\"{0}\"\n"
      "extern \"C\" bool memolab_ask(int memolab_a, int memolab_b) {{ {2} }}\n",
      kSolutionFile, own.first_line, body);
}

std::vector<std::string> Excerpt::notes() const {
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> parts;
  for (const auto& [i, note] : left_out_) {
    if (!note.empty()) parts.push_back(note);
  }
  if (parts.empty()) return {};
  if (const std::size_t count = parts.size(); count > kMostNamed + 1) {
    parts.resize(kMostNamed);
    parts.push_back(fmt::format("{} more pieces", count - kMostNamed));
  }
  return {"Left out: " + in_words(parts) + "."};
}

std::string Excerpt::header_probe() const {
  std::string probe;
  for (std::size_t i = 0; i < outline_.pieces.size(); ++i) {
    const std::string header = included_header(outline_, outline_.pieces[i]);
    if (!header.empty())
      probe += fmt::format("#if !__has_include({})\n{}\n#endif\n", header, i);
  }
  return probe;
}

void Excerpt::leave_out_headers(const std::string& probe_output) {
  std::istringstream numbers(probe_output);
  for (std::size_t i = 0; numbers >> i;) {
    const Piece& piece = outline_.pieces.at(i);
    left_out_[i] =
        fmt::format("the header {}, which the judge doesn't have ({})",
                    included_header(outline_, piece), lines_text(piece));
  }
}

std::size_t Excerpt::piece_on(int line) const {
  const auto& pieces = outline_.pieces;
  const auto found =
      std::find_if(pieces.begin(), pieces.end(), [&](const Piece& piece) {
        return piece.first_line <= line && line <= piece.last_line;
      });
  return found == pieces.end() ? attempt_.piece : found - pieces.begin();
}

bool Excerpt::is_own(std::size_t piece) const {
  return std::find(own_.begin(), own_.end(), piece) != own_.end();
}

bool Excerpt::leave_out_faulty(const std::vector<Diagnostic>& errors) {
  const std::size_t before = left_out_.size();
  for (const Diagnostic& error : errors) {
    const std::size_t piece = piece_on(error.line);
    if (error.earlier_line != 0 && outline_.attempts.size() > 1) {
      // Each attempt has its own copy of a helper: the last one above it.
      const std::size_t spare =
          piece < attempt_.piece ? piece_on(error.earlier_line) : piece;
      if (!is_own(spare)) left_out_.emplace(spare, "");
    } else if (!is_own(piece)) {
      left_out_.emplace(piece, fmt::format("code that does not compile ({})",
                                           lines_text(outline_.pieces[piece])));
    }
  }
  return left_out_.size() > before;
}

}  // namespace memolab::judge
