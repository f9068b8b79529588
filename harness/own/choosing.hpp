// Which method of a file is meant, where no problem says.
#pragma once

#include "harness/input/printed.hpp"
#include "harness/languages/language.hpp"

namespace memolab::own {

// Read without regard to any problem.
std::vector<languages::Submission> read_any(const Words& files);

struct Wishes {
  Words names{};                   // From --method.
  std::optional<Printed> input{};  // One that the method should take.
  std::string command{};           // As typed so far, for a suggestion.
};

// One, or several attempts at one thing. For a whole program, its main with one
// parameter. Throws BadInput if there is none, or no telling which.
std::vector<languages::Method> chosen_methods(
    const languages::Submission& submission, const Wishes& wishes);

// Without types or inputs, as yet.
Problem problem_for(const languages::Method& method);

}  // namespace memolab::own
