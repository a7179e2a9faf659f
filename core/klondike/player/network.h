/* Small networks that score a step from counts of what the position shows. They use integers only,
 * so every machine plays the same game. */
#ifndef PLAYER_NETWORK_H
#define PLAYER_NETWORK_H

#include "features.h"

/* Each situation has a policy network, which ranks the steps from one position. Each mode has a
 * value network, which forecasts the result of the game. */
enum {
    KLONDIKE_1, KLONDIKE_3, VEGAS_1, VEGAS_3_LAST, VEGAS_3_MIDDLE, VEGAS_3_FIRST,
    KLONDIKE_1_VALUE, KLONDIKE_3_VALUE, VEGAS_1_VALUE, VEGAS_3_VALUE, NETWORKS,
};
_Static_assert(VEGAS_3_LAST + MOST_TURNOVERS == VEGAS_3_FIRST, "a network for each pass");

/* The scale of scores. For a policy, fitting makes this much stand for a small part of a card. */
enum { SCORE_UNIT = INPUT_SCALE * OUTPUT_SCALE, ODDS_UNIT = SCORES_AN_ODDS * SCORE_UNIT };

/* The scale of results and forecasts: what one card home counts for, and a win. */
enum { CARD = 16, WIN = 52 * CARD };

enum { HALF = NEURONS / 2 };
typedef int16_t Half __attribute__((vector_size(2 * HALF)));

typedef struct {
    Half input[FEATURES][2];
    Half output[2];
    bool is_half; /* whether the second half of its neurons counts for nothing */
} Network;

/* As a file of core/klondike/weights holds one. */
typedef int8_t NarrowNetwork[FEATURES + 1][NEURONS];

/* Reads the value network and then the policies of a mode, which its first policy names. */
void networks_load(Network networks[NETWORKS], int mode, const NarrowNetwork *weights);

int policy_network(const Known *known);

/* Scores each of the steps, and returns the index of the best. */
int network_rank(const Network *networks, const Known *known, const Step *steps, int choices,
                 int *scores);

/* The result that a value network's score stands for. */
int forecast_of(const Known *known, int score);

/* The result to expect after a step that shows a card or stops. */
int network_forecast(const Network *networks, const Known *known, Step step);

/* Whether the result can no longer change. */
bool is_settled(const Known *known);

/* What a game is worth if it ends here. */
int result_of(const Known *known);

#endif
