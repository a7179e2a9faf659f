/* Scores steps, and plays games out by the scores. */
#include "player_policy.h"

int policy_network(const View *view) {
    const Talon *talon = &view->talon;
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
bool policy_settled(const View *view) {
    const Talon *talon = &view->talon;
    return !view->layout.blockers && (talon_at_hand(talon) || talon->size + talon->unturned == 0);
}

int policy_result(const View *view) {
    if (policy_settled(view)) return 52;
    if (view->talon.turnovers != UNLIMITED) return count(view->layout.home);
    return (21 - view_buried(view)) / 2; /* getting close tells plans apart when none wins */
}

int policy_rank(const Network *networks, const View *view, const Step *steps, int choices,
                int *scores) {
    if (choices == 1) return scores[0] = 0;
    const Network *network = &networks[policy_network(view)];
    int best = 0;
    for (int i = 0; i < choices; i++) {
        int16_t features[FEATURES];
        policy_features(view, steps[i], features);
        scores[i] = score_of(network, features);
        if (scores[i] > scores[best]) best = i;
    }
    return best;
}

/* The choices made so far, each added to a tag from its view's key. Games that start close together
 * keep meeting the same views, so this saves over half of the scoring. */
static uint32_t choices_made[1 << 16];

void policy_forget(void) { __builtin_memset(choices_made, 0, sizeof choices_made); }

static int choose(const Network *networks, const View *view, const Step *steps, int choices) {
    if (choices == 1) return 0;
    uint64_t key = view_key(view, STOP);
    uint32_t *slot = &choices_made[key % LENGTH(choices_made)];
    uint32_t tag = (uint32_t)(key >> 32) & -MOST_STEPS;
    if (*slot - tag >= (uint32_t)choices) {
        int scores[MOST_STEPS];
        *slot = tag + (uint32_t)policy_rank(networks, view, steps, choices, scores);
    }
    return (int)(*slot - tag);
}

int policy_play_out(const Network *networks, View view, Step step, const World *world) {
    while (step.kind != STEP_STOP) {
        view_play(&view, step, world);
        Step steps[MOST_STEPS];
        int choices = policy_settled(&view) ? 0 : view_steps(&view, steps);
        step = choices ? steps[choose(networks, &view, steps, choices)] : STOP;
    }
    return policy_result(&view);
}
