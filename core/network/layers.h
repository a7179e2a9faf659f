/* The layers of a fair player's network. They use whole numbers only, so every machine gives
 * the same hint, and their sizes are constants, so that they compile to SIMD. fitting/spider.py
 * does the same sums in floating point. */
#ifndef NETWORK_LAYERS_H
#define NETWORK_LAYERS_H

#include <stdint.h>

#define LAYER static inline __attribute__((always_inline))

enum { LANES = 32, MOST_NEURONS = 2 * LANES };
enum { MOST_ACTIVE = 2047 }; /* So that 16 parts add up within 16 bits. */

typedef int8_t LaneWeights __attribute__((vector_size(LANES), aligned(1)));
typedef int16_t Lanes __attribute__((vector_size(2 * LANES)));

/* Shows each of some like parts of a position, such as its columns, to the same neurons, and adds
 * up their answers. So the parts' order cannot matter, and what is learnt of one holds for all.
 * `weights` has a row of `neurons` for each of a part's `size` features. */
LAYER void layer_pool(const int8_t *weights, const int8_t *features, int parts, int size,
                      int neurons, int16_t *pooled) {
    int blocks = neurons / LANES;
    Lanes totals[MOST_NEURONS / LANES] = {0};
    for (int part = 0; part < parts; part++, features += size) {
        /* Most features are 0. Listing the others first skips those with no branch to miss. */
        uint8_t told[UINT8_MAX + 1];
        int count = 0;
        for (int i = 0; i < size; i++) told[count] = (uint8_t)i, count += features[i] != 0;
        Lanes sums[MOST_NEURONS / LANES] = {0};
        for (int n = 0; n < count; n++) {
            const LaneWeights *row = (const LaneWeights *)(weights + told[n] * neurons);
            for (int b = 0; b < blocks; b++)
                sums[b] += __builtin_convertvector(row[b], Lanes) * (int16_t)features[told[n]];
        }
        for (int b = 0; b < blocks; b++) {
            Lanes over = sums[b] > MOST_ACTIVE;
            totals[b] += (sums[b] & (sums[b] > 0) & ~over) | (over & MOST_ACTIVE);
        }
    }
    __builtin_memcpy(pooled, totals, neurons * sizeof *pooled);
}

LAYER int32_t layer_weigh(const int8_t *weights, const int16_t *values, int size) {
    int32_t sum = 0;
    for (int i = 0; i < size; i++) sum += (int16_t)weights[i] * values[i];
    return sum;
}

#endif
