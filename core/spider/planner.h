/* Finds and rates the fair player's plans, from the seen cards alone.
 *
 * A plan ends by turning a card over, dealing or winning, none of which can be undone. Only when
 * the stock is empty and no card can be turned may it end anywhere else, and then at a strictly
 * higher score. So a player who finishes each plan never loops. */
#ifndef SPIDER_PLANNER_H
#define SPIDER_PLANNER_H

#include "spider/judge.h"

enum { LONGEST_PLAN = 40, PLAN_VISITS = 1500, MOST_CHOICES = 24 };

/* A rating is the score where a plan ends, with the judge's correction. */
enum { WON_RATING = 12 * SCORE_ONE, LOST_RATING = -12 * SCORE_ONE };

typedef struct {
    Shift shifts[LONGEST_PLAN];
    int length, rating;
} SpiderPlan;

typedef struct {
    SpiderPlan plans[MOST_CHOICES]; /* The best rated first. */
    int count;                      /* 0 if the game is over, or nothing useful was found. */
} Choices;

typedef struct {
    int visits;   /* At most PLAN_VISITS. */
    int outlines; /* How many ways to turn each card are kept; at most MOST_TURN_OUTLINES. */
    int judged;   /* How many plans, the best by their score, are rated. */
} Search;

typedef struct {
    const ScoreWeights *weights;
    const Judge *judge;
    Search search;
} Planner;

void planner_choices(const Planner *planner, const Seen *seen, Choices *choices);

/* What a position is worth, given its choices. */
int planner_rating(const Seen *seen, const Choices *choices);

/* Where a plan ends, before it deals or a card turns face up. */
Seen plan_end(const Seen *seen, const SpiderPlan *plan);

static inline int plan_purpose(const SpiderPlan *plan) {
    return plan->shifts[plan->length - 1].count ? TO_PLAY : TO_DEAL;
}

/* Searches share what they have worked out. Call this after changing a score's weights in place. */
void planner_forget(void);

/* True only with a proof that no line deals, turns a card over or completes a run. */
bool planner_is_stuck(const Layout *seen);

#endif
