// One attempt's share of a file, as the compiler is to see it.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/languages/cpp/compile_errors.hpp"
#include "harness/languages/cpp/outline.hpp"

namespace memolab::languages {

// How a file can be meant. Only a file without a class has the last two.
enum class Reading { kCpp, kMethods, kC };

// The likeliest first.
std::vector<Reading> readings_of(const Outline& outline,
                                 const Candidate& attempt);

// It starts as the untouched file, but for other attempts of the same name.
// Each leave_out_ function returns whether anything changed.
class Excerpt {
 public:
  Excerpt(const Outline& outline, const Candidate& attempt, Reading reading);

  std::string source() const;
  std::string entry_file() const;
  std::string includes() const;     // Of the prelude, and of the source.
  std::string entry_point() const;  // Defines what the driver calls.
  std::vector<std::string> notes(bool compiled) const;
  bool lost_faulty_code() const;

  // Preprocessor input that prints the number of each piece that includes a
  // header which does not exist, and the attempt's unless #if switches it off.
  std::string probe() const;
  bool is_switched_off(const std::string& probe_output) const;
  bool leave_out_prose_and_headers(const std::string& probe_output);

  // Where attempts each have a copy of a helper, keeps this one's.
  bool leave_out_copies(const std::vector<CompileError>& errors);

  // The names of a piece that is left out stay reserved, so the compiler
  // refuses any use of them, and can't fall back on an overload.
  bool leave_out_faulty(const std::vector<CompileError>& errors);

  // Of the errors before trimming, those in code that is still needed after it.
  std::vector<CompileError> causes_of(const std::vector<CompileError>& after,
                                      std::vector<CompileError> before) const;

 private:
  struct Omission {
    std::string note{};  // If it merits one.
    bool reserves_names = false;
  };

  std::size_t piece_on(int line) const;
  std::string place_of(std::size_t piece) const;

  const Outline& outline_;
  Candidate attempt_;
  Reading reading_;
  std::map<std::size_t, Omission> left_out_;
  std::set<std::size_t> own_;  // The class, and members defined outside it.
};

}  // namespace memolab::languages
