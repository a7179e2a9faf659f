/* SplitMix64: small, fast and the same everywhere. */
#ifndef WIRE_RANDOM_H
#define WIRE_RANDOM_H

#include <stdint.h>

static inline uint64_t random_mix(uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

static inline uint64_t random_next(uint64_t *state) {
    return random_mix(*state += 0x9E3779B97F4A7C15);
}

static inline void random_shuffle(uint64_t *state, uint8_t *cards, int size) {
    for (; size > 1; size--) {
        uint64_t pick = (random_next(state) >> 32) * (uint64_t)size >> 32;
        uint8_t card = cards[pick];
        cards[pick] = cards[size - 1];
        cards[size - 1] = card;
    }
}

#endif
