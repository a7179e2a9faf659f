/* Small sums that several searches need. */
#ifndef WIRE_NUMBERS_H
#define WIRE_NUMBERS_H

#include <stdint.h>

static inline int capped(int value, int most) { return value < most ? value : most; }
static inline int size_of(uint64_t set) { return __builtin_popcountll(set); }

/* One of the four sets of 16 bits that a word holds. */
static inline unsigned quarter(uint64_t sets, int index) { return sets >> 16 * index & 0xFFFF; }

#endif
