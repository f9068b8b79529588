// Tells the driver what is allocated, while it counts.
#pragma once

#include <malloc.h>

#include <cstdlib>
#include <new>

#include "harness/languages/cpp/kit/driver.h"

// NOLINTBEGIN(misc-definitions-in-headers): one file includes this.
void* operator new(std::size_t size) {
  void* memory = std::malloc(size > 0 ? size : 1);
  if (memory == nullptr) throw std::bad_alloc();
  if (memolab_is_counting != 0)
    memolab_note_heap(static_cast<long long>(malloc_usable_size(memory)));
  return memory;
}

void operator delete(void* memory) noexcept {
  if (memolab_is_counting != 0 && memory != nullptr)
    memolab_note_heap(-static_cast<long long>(malloc_usable_size(memory)));
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}
// NOLINTEND(misc-definitions-in-headers)
