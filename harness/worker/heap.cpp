#include "harness/worker/heap.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

namespace memolab::worker {

HeapUse heap_use;

namespace {

constexpr std::align_val_t kPlain{alignof(std::max_align_t)};

std::size_t header_size(std::align_val_t alignment) {
  return static_cast<std::size_t>(std::max(alignment, kPlain));
}

// The size is kept in front of the block, since delete isn't always told it.
void* allocate(std::size_t size, std::align_val_t alignment) {
  const std::size_t header = header_size(alignment);
  void* block = nullptr;
  if (size + header < size ||
      posix_memalign(&block, header, size + header) != 0) {
    throw std::bad_alloc();
  }
  std::memcpy(block, &size, sizeof size);
  ++heap_use.allocations;
  heap_use.peak = std::max(heap_use.peak.load(), heap_use.held += size);
  return static_cast<char*>(block) + header;
}

void release(void* memory, std::align_val_t alignment) {
  if (memory == nullptr) return;
  void* block = static_cast<char*>(memory) - header_size(alignment);
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  heap_use.held -= size;
  std::free(block);
}

}  // namespace
}  // namespace memolab::worker

using memolab::worker::allocate;
using memolab::worker::kPlain;
using memolab::worker::release;

// The library's array and nothrow forms call these.
void* operator new(std::size_t size) { return allocate(size, kPlain); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, alignment);
}
void operator delete(void* memory) noexcept { release(memory, kPlain); }
void operator delete(void* memory, std::size_t /*size*/) noexcept {
  release(memory, kPlain);
}
void operator delete(void* memory, std::align_val_t alignment) noexcept {
  release(memory, alignment);
}
void operator delete(void* memory, std::size_t /*size*/,
                     std::align_val_t alignment) noexcept {
  release(memory, alignment);
}
