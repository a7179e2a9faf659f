#include "policy.h"

#include "dead_end.h"

/* The choices made so far, each added to a tag from its position's key. Games that start close
 * together keep meeting the same positions, so this saves over half of the scoring. */
static uint32_t choices_made[1 << 16];

void policy_forget(void) { __builtin_memset(choices_made, 0, sizeof choices_made); }

static Step best_step(const Network *networks, const Known *known) {
    Step steps[MOST_STEPS];
    int choices = is_settled(known) ? 0 : known_steps(known, steps);
    if (choices <= 1) return choices ? steps[0] : STOP;
    uint64_t key = known_key(known, STOP);
    uint32_t *slot = &choices_made[key % LENGTH(choices_made)];
    uint32_t tag = (uint32_t)(key >> 32) & -MOST_STEPS;
    if (*slot - tag >= (uint32_t)choices) {
        int scores[MOST_STEPS];
        *slot = tag + (uint32_t)network_rank(networks, known, steps, choices, scores);
    }
    return steps[*slot - tag];
}

Step policy_advance(const Network *networks, Known *known) {
    Step step = best_step(networks, known);
    if (step_shows(known, step)) return step;
    Known start = *known;
    while (step.kind != STEP_STOP && !step_shows(known, step)) {
        known_play(known, step, 0);
        step = best_step(networks, known);
    }
    return step.kind == STEP_STOP && !is_settled(known) ? avoid_dead_end(&start, known) : step;
}

Step policy_play(const Network *networks, Known *known, Step step, const World *world,
                 int horizon) {
    for (; step.kind != STEP_STOP; step = policy_advance(networks, known)) {
        if (known->layout.blockers & only(step.card) && horizon-- <= 0) break;
        known_play(known, step, world);
    }
    return step;
}

int policy_play_out(const Network *networks, Known known, Step step, const World *world) {
    policy_play(networks, &known, step, world, INT32_MAX);
    return result_of(&known);
}
