/* Tries a plan in one sampled world. */
#ifndef PLAYER_TRIAL_H
#define PLAYER_TRIAL_H

#include "judge.h"

typedef struct {
    const Network *networks;
    const PlanJudge *judge; /* or none */
    int judged_cards;       /* the judge chooses the way on after each of so many first cards */
} Players;

/* Clears the memories that speed up trials, so that no result depends on them. */
void trials_forget(void);

/* The judge chooses the way on after the first cards, since an error there would be made in many
 * worlds alike. Later ones even out, and are left to the quick policy.
 *
 * It plays until `horizon` face-down cards have turned, and returns the result to expect. That is
 * quicker and less noisy than playing to the end, but shares the forecast's errors. */
int trial_result(const Players *players, const Plan *plan, const World *world, int horizon);

#endif
