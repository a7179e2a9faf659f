#include "network.h"

static void widen(Network *network, const NarrowNetwork weights) {
    for (int i = 0; i < NEURONS; i++) {
        for (int row = 0; row < FEATURES; row++)
            network->input[row][i / HALF][i % HALF] = weights[row][i];
        network->output[i / HALF][i % HALF] = weights[FEATURES][i];
        if (weights[FEATURES][i]) network->is_half = i < HALF;
    }
}

void networks_load(Network networks[NETWORKS], int mode, const NarrowNetwork *weights) {
    widen(&networks[KLONDIKE_1_VALUE + mode], *weights++);
    int last = mode == VEGAS_3_LAST ? VEGAS_3_FIRST : mode;
    for (int policy = mode; policy <= last; policy++) widen(&networks[policy], *weights++);
}

int policy_network(const Known *known) {
    const Talon *talon = &known->talon;
    if (talon->turnovers == UNLIMITED) return talon->draw == 1 ? KLONDIKE_1 : KLONDIKE_3;
    return talon->draw == 1 ? VEGAS_1 : VEGAS_3_LAST + talon->turnovers;
}

static int value_network(const Known *known) {
    int policy = policy_network(known);
    return policy < VEGAS_3_LAST ? KLONDIKE_1_VALUE + policy : VEGAS_3_VALUE;
}

/* Inlined, so that each number of halves compiles to its own SIMD. */
static inline __attribute__((always_inline)) int weigh(const Network *network, int halves,
                                                       const int16_t features[FEATURES]) {
    Half sums[2] = {0};
    for (int i = 0; i < FEATURES; i++)
        for (int h = 0; h < halves; h++) sums[h] += network->input[i][h] * features[i];
    int score = 0;
    for (int h = 0; h < halves; h++) {
        Half active = sums[h] & (sums[h] > 0);
        for (int i = 0; i < HALF; i++) score += active[i] * network->output[h][i];
    }
    return score;
}

static int score_of(const Network *network, const Known *known, Step step) {
    int16_t features[FEATURES];
    step_features(known, step, features);
    return network->is_half ? weigh(network, 1, features) : weigh(network, 2, features);
}

int network_rank(const Network *networks, const Known *known, const Step *steps, int choices,
                 int *scores) {
    if (choices == 1) return scores[0] = 0;
    const Network *network = &networks[policy_network(known)];
    int best = 0;
    for (int i = 0; i < choices; i++) {
        scores[i] = score_of(network, known, steps[i]);
        if (scores[i] > scores[best]) best = i;
    }
    return best;
}

/* A share of `whole` that rises with the score: the logistic curve, with e^x cut to four terms. */
static int share_of(int whole, int score) {
    int64_t x = score < 0 ? -(int64_t)score : score, square = x * x / (2 * ODDS_UNIT);
    int64_t odds = ODDS_UNIT + x + square + square * x / (3 * ODDS_UNIT);
    int lesser = (int)((int64_t)whole * ODDS_UNIT / (ODDS_UNIT + odds));
    return score < 0 ? lesser : whole - lesser;
}

int forecast_of(const Known *known, int score) {
    int so_far = result_of(known);
    return so_far + share_of(WIN - so_far, score);
}

int network_forecast(const Network *networks, const Known *known, Step step) {
    if (step.kind == STEP_STOP) return result_of(known);
    return forecast_of(known, score_of(&networks[value_network(known)], known, step));
}

/* With every card face up and always at hand, the lowest card left can always go home. */
bool is_settled(const Known *known) {
    const Talon *talon = &known->talon;
    return !known->layout.blockers && (talon_at_hand(talon) || talon->size + talon->unturned == 0);
}

int result_of(const Known *known) {
    if (is_settled(known)) return WIN;
    if (known->talon.turnovers != UNLIMITED) return CARD * count(known->layout.home);
    return 3 * (21 - known_buried(known)); /* getting close tells plans apart when none wins */
}
