/* What a family's C file gives the fitting loop. Define `Features` first. The other side is
 * games.py. Deals are shuffled here, so none is a numbered deal. */
#include "wire/random.h"

/* Two choices from one position, and what the search made of each when it went on in one world.
 * That world's luck is much the same for both, so the gap between them is known far better than
 * their level, and it is the gap that decides a hint. */
typedef struct {
    int32_t head;                   /* Which part of the weights it is for. */
    float level_weight, gap_weight; /* How much the two kinds of error count. */
    float priors[2];                /* Added to each choice's score. */
    float floors[2];                /* A score forecasts a share of the way from here to 1. */
    float targets[2];
    Features features[2];
} Lesson;

static float uniform(uint64_t *random) { return (float)(random_next(random) >> 40) / 0x1p24f; }

/* Plays with some weights until it has written `count` lessons. */
void teach(int mode, const void *weights, uint64_t seed, int count, Lesson *lessons);

/* Writes the result of each of `count` deals, which follow from the seed alone. */
void examine(int mode, const void *weights, uint64_t seed, int count, float *results);
