#include "memory.h"

static int32_t holder;

int32_t memory_claim(void) { return holder = holder % INT32_MAX + 1; }

bool memory_is_held_by(int32_t ticket) { return ticket == holder; }

#ifdef __wasm__
void *memory_provide(uint32_t size) {
    enum { PAGE = 65536 };
    static uintptr_t first_page;
    if (!first_page) first_page = __builtin_wasm_memory_size(0);
    uintptr_t have = __builtin_wasm_memory_size(0), need = first_page + (size + PAGE - 1) / PAGE;
    if (need > have && __builtin_wasm_memory_grow(0, need - have) == (uintptr_t)-1) return 0;
    return (void *)(first_page * PAGE);
}
#else
#include <stdlib.h>

void *memory_provide(uint32_t size) {
    static void *block;
    static uint32_t held;
    if (size <= held) return block;
    void *larger = realloc(block, size);
    if (larger) block = larger, held = size;
    return larger;
}
#endif
