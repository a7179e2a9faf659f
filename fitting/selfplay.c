/* Plays the games that the weights are fitted to, with the core's own steps and features. */
#include <math.h>
#include <string.h>

#include "klondike/player/policy.h"
#include "wire/random.h"

/* The records of selfplay.py. Results and forecasts are in cards. */
typedef struct {
    int16_t features[2][FEATURES]; /* of a rival step, and of the policy's choice */
    int32_t network;
    float margin, lead; /* the rival's score less the choice's, and the same for their forecasts */
} Pair;

typedef struct {
    int16_t features[FEATURES]; /* of a step that shows a card */
    float forecast, outcome;
} Reveal;

typedef struct {
    Pair *pairs;
    Reveal *reveals;
    int32_t pair_count, reveal_count, capacity;
} Batch;

/* How much of a reveal's outcome is the next one's outcome, rather than its forecast. */
static const float CARRY = 0.7f;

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

/* Lets the policy finish a game, and notes how each forecast on the way turned out. */
static void add_reveals(Batch *batch, Known known, const World *world) {
    int first = batch->reveal_count;
    for (Step step; (step = policy_advance(networks, &known)).kind != STEP_STOP;) {
        if (batch->reveal_count < batch->capacity && step.kind != STEP_DRAW) {
            Reveal *reveal = &batch->reveals[batch->reveal_count++];
            step_features(&known, step, reveal->features);
            reveal->forecast = (float)network_forecast(networks, &known, step) / CARD;
        }
        known_play(&known, step, world);
    }
    float outcome = (float)result_of(&known) / CARD;
    for (int i = batch->reveal_count - 1; i >= first; i--) {
        batch->reveals[i].outcome = outcome;
        outcome = CARRY * outcome + (1 - CARRY) * batch->reveals[i].forecast;
    }
}

/* Tries the best step's rivals, each the more often the closer it scores. Returns the best. */
static Step try_rivals(Batch *batch, const Known *known, const World *world, int horizon,
                       uint64_t *random) {
    Step steps[MOST_STEPS];
    int scores[MOST_STEPS], choices = is_settled(known) ? 0 : known_steps(known, steps);
    if (!choices) return STOP;
    int best = network_rank(networks, known, steps, choices, scores), usual = -1;
    for (int i = 0; i < choices && batch->pair_count < batch->capacity; i++) {
        float margin = (float)(scores[i] - scores[best]) / SCORE_UNIT;
        if (i == best || (float)random_next(random) / 0x1p64f > expf(margin / 2)) continue;
        if (usual < 0) usual = policy_forecast(networks, *known, steps[best], world, horizon);
        Pair *pair = &batch->pairs[batch->pair_count++];
        step_features(known, steps[i], pair->features[0]);
        step_features(known, steps[best], pair->features[1]);
        pair->network = policy_network(known);
        pair->margin = margin;
        int forecast = policy_forecast(networks, *known, steps[i], world, horizon);
        pair->lead = (float)(forecast - usual) / CARD;
    }
    return steps[best];
}

/* Fills a batch from the policy's games of some random deals; no pairs if `horizon` is 0. */
void play(Batch *batch, int seed, int draw, int turnovers, int deals, int horizon) {
    uint64_t random = (uint64_t)seed;
    batch->pair_count = batch->reveal_count = 0;
    while (deals--) {
        World world;
        Known known = deal(&random, draw, turnovers, &world);
        add_reveals(batch, known, &world);
        while (horizon) {
            Step step = try_rivals(batch, &known, &world, horizon, &random);
            if (step.kind == STEP_STOP) break;
            known_play(&known, step, &world);
        }
    }
}

/* Writes the policy's result in each of some random deals. */
void examine(int seed, int draw, int turnovers, int deals, float *results) {
    uint64_t random = (uint64_t)seed;
    while (deals--) {
        World world;
        Known known = deal(&random, draw, turnovers, &world);
        Step first = policy_advance(networks, &known);
        *results++ = (float)policy_play_out(networks, known, first, &world) / CARD;
    }
}
