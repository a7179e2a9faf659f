/* Plays the games that the weights are fitted to, with the core's own steps and features. */
#include <math.h>
#include <string.h>

#include "player/policy.h"
#include "player/random.h"

/* The arrays of `Pairs` in selfplay.py. */
typedef struct {
    int16_t (*features)[2][FEATURES];
    int32_t *networks;
    float *margins;
    int32_t (*results)[2];
    int size, capacity;
} Pairs;

static Network networks[NETWORKS];

void set_weights(const int16_t *weights) {
    memcpy(networks, weights, sizeof networks);
    policy_forget();
}

static Known deal(uint64_t *random, int draw, int turnovers, World *world) {
    uint8_t deck[52], *next = deck;
    for (int card = 0; card < 52; card++) deck[card] = (uint8_t)card;
    random_shuffle(random, deck, 52);
    Known known = {.talon = {.unturned = TALON_CARDS, .draw = draw, .turnovers = turnovers}};
    for (int column = 0; column < COLUMNS; column++) {
        for (int i = 0; i < column; i++) world->buried[column][i] = *next++;
        known_add_run(&known, column, column, only(*next++));
    }
    memcpy(world->stock, next, TALON_CARDS);
    return known;
}

/* Plays out the rivals of the best step, each the more often the closer it scores. */
static void try_rivals(Pairs *pairs, const Known *known, const Step *steps, int choices, int best,
                       const int *scores, const World *world, uint64_t *random) {
    for (int i = 0; i < choices && pairs->size < pairs->capacity; i++) {
        float margin = (float)(scores[i] - scores[best]) / SCORE_UNIT;
        if (i == best || (float)random_next(random) / 0x1p64f > expf(margin / 2)) continue;
        int pair = pairs->size++;
        policy_features(known, steps[i], pairs->features[pair][0]);
        policy_features(known, steps[best], pairs->features[pair][1]);
        pairs->networks[pair] = policy_network(known);
        pairs->margins[pair] = margin;
        pairs->results[pair][0] = policy_play_out(networks, *known, steps[i], world);
    }
}

/* Fills the arrays from the policy's games of some random deals; returns the number of pairs. */
int compare(int seed, int draw, int turnovers, int deals, int capacity,
            int16_t (*features)[2][FEATURES], int32_t *pair_networks, float *margins,
            int32_t (*results)[2]) {
    Pairs pairs = {features, pair_networks, margins, results, 0, capacity};
    uint64_t random = (uint64_t)seed;
    while (deals--) {
        World world;
        Known known = deal(&random, draw, turnovers, &world);
        int first = pairs.size, scores[MOST_STEPS], choices;
        Step steps[MOST_STEPS];
        while (!policy_settled(&known) && (choices = known_steps(&known, steps))) {
            int best = policy_rank(networks, &known, steps, choices, scores);
            try_rivals(&pairs, &known, steps, choices, best, scores, &world, &random);
            if (steps[best].kind == STEP_STOP) break;
            known_play(&known, steps[best], &world);
        }
        for (int pair = first; pair < pairs.size; pair++) results[pair][1] = policy_result(&known);
    }
    return pairs.size;
}

/* Writes the policy's result in each of some random deals. */
void examine(int seed, int draw, int turnovers, int deals, int32_t *results) {
    uint64_t random = (uint64_t)seed;
    while (deals--) {
        World world;
        Known known = deal(&random, draw, turnovers, &world);
        Step steps[MOST_STEPS];
        int scores[MOST_STEPS], choices = known_steps(&known, steps);
        Step first = steps[policy_rank(networks, &known, steps, choices, scores)];
        *results++ = policy_play_out(networks, known, first, &world);
    }
}
