#include "trial.h"

#include "wire/random.h"

enum { JUDGED_PLANS = 5, JUDGED_NODES = 24, REMEMBERED = 1024 };

/* Few cards can turn up first, so most worlds ask the judge what another has asked. */
static uint64_t asked[REMEMBERED];
static Plan answers[REMEMBERED];

void trials_forget(void) {
    policy_forget();
    __builtin_memset(asked, 0, sizeof asked);
}

/* An answer holds a whole position, so its key must also say which column each run is in.
 * One card into a race, that settles how many are face down in each. */
static uint64_t exact_key(const Known *known) {
    uint64_t key = known_key(known, STOP);
    for (int column = 0; column < COLUMNS; column++)
        if (known->buried[column]) key = random_mix(key + known->runs[column] + column);
    return key;
}

static Plan judges_choice(const Players *players, const Known *known) {
    Plan plans[JUDGED_PLANS];
    int listed = plans_list(players->networks, known, DECK, plans, JUDGED_PLANS, JUDGED_NODES);
    int ratings[JUDGED_PLANS];
    Plan plan = plans[listed > 1 ? judge_rank(players->judge, plans, listed, ratings) : 0];
    if (plan.last.kind == STEP_STOP && !is_settled(&plan.known)) {
        /* The policy looks harder for a way out of a dead end. */
        plan.known = *known;
        plan.last = policy_advance(players->networks, &plan.known);
    }
    return plan;
}

int trial_result(const Players *players, const Plan *plan, const World *world, int horizon) {
    Known known = plan->known;
    Step step = plan->last;
    if (players->judge && step.kind != STEP_STOP) {
        horizon -= step.kind != STEP_DRAW;
        known_play(&known, step, world);
        uint64_t key = exact_key(&known), slot = key % REMEMBERED;
        if (asked[slot] != key) asked[slot] = key, answers[slot] = judges_choice(players, &known);
        known = answers[slot].known, step = answers[slot].last;
    }
    step = policy_play(players->networks, &known, step, world, horizon);
    return players->judge ? judge_forecast(players->judge, &known, step, 0)
                          : network_forecast(players->networks, &known, step);
}
