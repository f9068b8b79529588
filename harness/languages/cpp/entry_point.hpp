// The code that puts a problem's arguments to a solution: see kit/driver.h.
#pragma once

#include <string>

#include "harness/catalog/problem.hpp"

namespace memolab::languages {

// Lists of lists, and a list as the answer, have too many forms in C.
bool has_form_in_c(const Problem& problem);

// Each is one line. `owner` is the class to make a fresh object of; if it is
// empty, `function` is free.
std::string cpp_entry_point(const Problem& problem, const std::string& owner,
                            const std::string& function);
std::string c_entry_point(const Problem& problem, const std::string& function);
// For C and C++ alike. The linker gives the file's own main this name.
inline constexpr const char* kProgramEntryPoint =
    "int memolab_main(int, char**) __asm__(\"__real_main\"); "
    "void memolab_ask(void) { memolab_run_program(memolab_main); }";

}  // namespace memolab::languages
