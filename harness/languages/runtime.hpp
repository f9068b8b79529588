// What the languages share that run on an interpreter or a virtual machine.
//
// Such a language has two programs of its own, which write fields as
// harness/input/wire.hpp does. Its outliner takes the problems' methods, reads
// the file `source`, builds each attempt in it, and prints:
//   error LINE "message           before any attempt, it holds for the file
//   attempt LINE "class "method   the lines after it are about this one
//   note "text                    for the learner
//   trimmed                       unused code that does not compile is left out
//   state "name LINE              a value there may outlive a call
// After --program, the one method is main, and the file is run as a whole.
//
// Its driver takes the attempt's number and the problem's signature. If a call
// fails, its last line is: failed KIND LINE "text. The kinds are exception,
// stack, memory, type (of the value returned), missing (a library) and
// signature (the method does not take the problem's arguments).
//
// A signature is a code for each type, the answer's last: a letter and the
// depth of its lists, as in n1,n0,b0. The letters are b for a truth, n and w
// for 32 and 64 bits, r for a real, t for a text, c for a letter, l for a
// linked list, y for a tree, p for a program's text, v for no result, and ? for
// whatever is declared. Where the answer is ?0 and not ?1, a method with no
// result answers with the argument that it changes. Given the word signature, a
// driver prints the codes that are declared.
#pragma once

#include "harness/languages/language.hpp"
#include "harness/languages/novelty.hpp"

namespace memolab::languages {

struct Runtime {
  process::Sandbox sandbox;
  Kit kit;
  Words outliner;
  std::function<Words(const process::Limits&)> driver;
  Bytes own_memory = 0;  // Which is not the learner's.
  Bytes stack = 8 * kMiB;
  Words environment{};
  std::string lasting_state;  // If the outliner names none.
  std::string (*declaration)(const Problem&) = nullptr;  // Of its method.
  int version = 0;
  std::vector<Novelty> novelties{};
};

std::vector<Attempt> attempts_on(const Runtime& runtime, const Source& source,
                                 Seconds compile_limit);

}  // namespace memolab::languages
