// Telling which function of a file is the solution.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

// The functions that take arguments and that no other calls, but for tests; of
// the class Solution, if there is one.
std::vector<Method> entry_methods(const Submission& submission);

// Whether they are tries at one thing, as rob1 and rob2 are.
bool are_attempts(const std::vector<Method>& methods);

// Its name starts as the problem's method's does, in any style, and it has as
// many parameters.
bool is_called_as(const Method& method, const Problem& problem);

// It reads standard input, and has no class Solution to be called instead.
bool is_program(const Submission& submission);

// The class, if the file is one of many operations on lasting data.
std::string designed_class(const Submission& submission);

// The types of its parameters and then of its result, as its compiler or
// runtime knows them. The problem must be inferred.
std::vector<Type> declared_types(const Solution& solution);

}  // namespace memolab::languages
