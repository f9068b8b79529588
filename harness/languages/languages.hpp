// The languages that the judge takes, and telling which one a file is in.
#pragma once

#include "harness/languages/language.hpp"

namespace memolab::languages {

const std::vector<const Language*>& all_languages();

// A file to write a solution in. The language is given by its name or its
// files' ending. Throws BadInput.
std::string starter(const Problem& problem, const std::string& typed);

const Language* language_by_ending(const std::string& ending);  // Or null.

// A language's name. The ending decides where it can, and then the text does.
std::string language_of(const std::string& ending, const std::string& text,
                        const Problems& problems);

const Language* find_language(const std::string& name);  // Or null.

}  // namespace memolab::languages
