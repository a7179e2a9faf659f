#include "trial.h"

#include "wire/random.h"

enum { JUDGED_PLANS = 6, JUDGED_NODES = 64, REMEMBERED = 4096 };

/* Few cards can turn up first, so most worlds ask the judge what another has asked. */
static uint64_t asked[REMEMBERED];
static Plan answers[REMEMBERED];

void trials_forget(void) {
    policy_forget();
    __builtin_memset(asked, 0, sizeof asked);
}

/* An answer holds a whole position, so its key must also say which column each run is in. */
static uint64_t exact_key(const Known *known) {
    uint64_t key = known_key(known, STOP);
    for (int column = 0; column < COLUMNS; column++) {
        uint64_t buried = known->buried[column];
        key = random_mix(key + (buried ? buried << 56 | known->runs[column] : 0));
    }
    return key;
}

static Plan judges_choice(const Players *players, const Known *known) {
    Plan plans[JUDGED_PLANS];
    int listed = plans_list(players->networks, known, DECK, plans, JUDGED_PLANS, JUDGED_NODES);
    int ratings[JUDGED_PLANS];
    Plan plan = plans[listed > 1 ? judge_rank(players->judge, plans, listed, ratings) : 0];
    if (plan.last.kind != STEP_STOP || is_settled(&plan.known)) return plan;
    /* The policy looks harder for a way out of a dead end. */
    Plan other = {.known = *known};
    other.last = policy_advance(players->networks, &other.known);
    int rating = judge_forecast(players->judge, &other.known, other.last, 0);
    return rating >= result_of(&plan.known) ? other : plan;
}

int trial_result(const Players *players, const Plan *plan, const World *world, int horizon) {
    Known known = plan->known;
    Step step = plan->last;
    for (int shown = 0; shown < players->judged_cards && step.kind != STEP_STOP; shown++) {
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
