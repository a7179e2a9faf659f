/* The quick judgement that plays out sampled worlds: a small network scores each step from what
 * the position shows. It uses integers only, so every machine plays the same game. */
#ifndef PLAYER_POLICY_H
#define PLAYER_POLICY_H

#include "known.h"
#include "shape.h"

/* Each situation has a network of its own. */
enum { KLONDIKE_1, KLONDIKE_3, VEGAS_1, VEGAS_3_LAST, VEGAS_3_MIDDLE, VEGAS_3_FIRST };
_Static_assert(VEGAS_3_FIRST + 1 == NETWORKS, "a network for each situation");
_Static_assert(VEGAS_3_LAST + MOST_TURNOVERS == VEGAS_3_FIRST, "a network for each pass");

/* The scale of scores. Fitting makes this much stand for a small fraction of a card. */
enum { SCORE_UNIT = INPUT_SCALE * OUTPUT_SCALE };

typedef int16_t Neurons __attribute__((vector_size(2 * NEURONS)));

typedef struct {
    Neurons input[FEATURES];
    Neurons output;
} Network;

int policy_network(const Known *known);
void policy_features(const Known *known, Step step, int16_t features[FEATURES]);

/* Scores each of the steps, and returns the index of the best. */
int policy_rank(const Network *networks, const Known *known, const Step *steps, int choices,
                int *scores);

/* What a finished game is worth: the cards home, or if passes are unlimited, 52 for a win. */
int policy_result(const Known *known);

/* Whether the result can no longer change. */
bool policy_settled(const Known *known);

/* Clears the memory of choices that speeds up playing out, so that no result depends on it. */
void policy_forget(void);

/* Plays a step and then the best-scoring ones to the end of the game, and returns the result. */
int policy_play_out(const Network *networks, Known known, Step step, const World *world);

#endif
