#include "network.h"

enum { ODDS_UNIT = SCORES_AN_ODDS * SCORE_UNIT };

static void widen(Network *network, const NarrowNetwork weights) {
    for (int i = 0; i < NEURONS; i++) {
        for (int row = 0; row < FEATURES; row++) network->input[row][i] = weights[row][i];
        network->output[i] = weights[FEATURES][i];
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

static int score_of(const Network *network, const Known *known, Step step) {
    int16_t features[FEATURES];
    step_features(known, step, features);
    Neurons sums = {0};
    for (int i = 0; i < FEATURES; i++) sums += network->input[i] * features[i];
    sums &= sums > 0;
    int score = 0;
    for (int i = 0; i < NEURONS; i++) score += sums[i] * network->output[i];
    return score;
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

int network_forecast(const Network *networks, const Known *known, Step step) {
    int so_far = result_of(known);
    return so_far + share_of(WIN - so_far, score_of(&networks[value_network(known)], known, step));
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
