// The library's heap.

#pragma once

#include "calls.hpp"

namespace conatus {

/// Makes Conatus take its heap memory from your functions. Call it before any other call.
inline Result<> set_allocator(conatus_allocate allocate, conatus_deallocate deallocate,
                              void* user = nullptr) {
    return detail::call(conatus_set_allocator, allocate, deallocate, user);
}

/// Gets the bytes of heap that the whole library holds.
inline Result<uint64_t> heap_bytes() { return detail::get<uint64_t>(conatus_get_heap_bytes); }

}  // namespace conatus
