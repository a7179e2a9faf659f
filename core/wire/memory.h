/* The end of the module's memory, which can grow. One solver's search has it at a time. */
#ifndef WIRE_MEMORY_H
#define WIRE_MEMORY_H

#include <stdbool.h>
#include <stdint.h>

/* Takes the memory from whichever search had it, and returns a ticket above 0. */
int32_t memory_claim(void);
bool memory_is_held_by(int32_t ticket);

/* At least `size` bytes, with what they held before; 0 if there is no more. */
void *memory_provide(uint32_t size);

#endif
