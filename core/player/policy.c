/* Scores steps, and plays games out by the scores. */
#include "policy.h"

int policy_network(const Known *known) {
    const Talon *talon = &known->talon;
    if (talon->turnovers == UNLIMITED) return talon->draw == 1 ? KLONDIKE_1 : KLONDIKE_3;
    return talon->draw == 1 ? VEGAS_1 : VEGAS_3_LAST + talon->turnovers;
}

static int score_of(const Network *network, const int16_t features[FEATURES]) {
    Neurons sums = {0};
    for (int i = 0; i < FEATURES; i++) sums += network->input[i] * features[i];
    sums &= sums > 0;
    int score = 0;
    for (int i = 0; i < NEURONS; i++) score += sums[i] * network->output[i];
    return score;
}

/* With every card face up and always at hand, the lowest card left can always go home. */
bool policy_settled(const Known *known) {
    const Talon *talon = &known->talon;
    return !known->layout.blockers && (talon_at_hand(talon) || talon->size + talon->unturned == 0);
}

int policy_result(const Known *known) {
    if (policy_settled(known)) return 52;
    if (known->talon.turnovers != UNLIMITED) return count(known->layout.home);
    return (21 - known_buried(known)) / 2; /* getting close tells plans apart when none wins */
}

int policy_rank(const Network *networks, const Known *known, const Step *steps, int choices,
                int *scores) {
    if (choices == 1) return scores[0] = 0;
    const Network *network = &networks[policy_network(known)];
    int best = 0;
    for (int i = 0; i < choices; i++) {
        int16_t features[FEATURES];
        policy_features(known, steps[i], features);
        scores[i] = score_of(network, features);
        if (scores[i] > scores[best]) best = i;
    }
    return best;
}

/* The choices made so far, each added to a tag from its position's key. Games that start close
 * together keep meeting the same positions, so this saves over half of the scoring. */
static uint32_t choices_made[1 << 16];

void policy_forget(void) { __builtin_memset(choices_made, 0, sizeof choices_made); }

static int choose(const Network *networks, const Known *known, const Step *steps, int choices) {
    if (choices == 1) return 0;
    uint64_t key = known_key(known, STOP);
    uint32_t *slot = &choices_made[key % LENGTH(choices_made)];
    uint32_t tag = (uint32_t)(key >> 32) & -MOST_STEPS;
    if (*slot - tag >= (uint32_t)choices) {
        int scores[MOST_STEPS];
        *slot = tag + (uint32_t)policy_rank(networks, known, steps, choices, scores);
    }
    return (int)(*slot - tag);
}

int policy_play_out(const Network *networks, Known known, Step step, const World *world) {
    while (step.kind != STEP_STOP) {
        known_play(&known, step, world);
        Step steps[MOST_STEPS];
        int choices = policy_settled(&known) ? 0 : known_steps(&known, steps);
        step = choices ? steps[choose(networks, &known, steps, choices)] : STOP;
    }
    return policy_result(&known);
}
