/* The layers of a fair player's network. They use whole numbers only, so every machine gives
 * the same hint, and their sizes are constants, so that they compile to SIMD. `fitting`
 * does the same sums in floating point. */
#ifndef NETWORK_LAYERS_H
#define NETWORK_LAYERS_H

#include <stdint.h>
#ifdef __wasm__
#include <wasm_simd128.h>
#endif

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

/* `size` is a multiple of 8. */
LAYER int32_t layer_weigh(const int8_t *weights, const int16_t *values, int size) {
#ifdef __wasm__ /* The compiler does not find the dot product, which takes eight at once. */
    v128_t sums = wasm_i32x4_splat(0);
#pragma unroll
    for (int i = 0; i < size; i += 8) {
        v128_t wide = wasm_i16x8_load8x8(weights + i);
        sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wide, wasm_v128_load(values + i)));
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
#else
    int32_t sum = 0;
    for (int i = 0; i < size; i++) sum += weights[i] * values[i];
    return sum;
#endif
}

/* The last two layers: each neuron weighs all `size` values, and `verdict` weighs the neurons. */
LAYER int64_t layer_mix(const int8_t *weights, const int8_t *verdict, const int16_t *values,
                        int size, int neurons) {
    int64_t sum = 0;
    for (int i = 0; i < neurons; i++) {
        int64_t mixed = layer_weigh(weights + i * size, values, size);
        sum += mixed > 0 ? mixed * verdict[i] : 0;
    }
    return sum;
}

#endif
