/* The fair player. It is given a layout whose face-down cards are BLANK, and no stock.
 *
 * A plan ends by turning a card over, dealing or winning, none of which can be undone. Only when
 * the stock is empty and no card can be turned may it end anywhere else, and then at a strictly
 * higher score. So a player who finishes each plan never loops. */
#ifndef SPIDER_PLANNER_H
#define SPIDER_PLANNER_H

#include "spider/score.h"

enum { LONGEST_PLAN = 40 };

typedef struct {
    Shift shifts[LONGEST_PLAN];
    int length; /* 0 if nothing useful was found. */
    int score;
} SpiderPlan;

typedef struct {
    const ScoreWeights *weights;
    int visits; /* For the search that finds the plans; at most PLAN_VISITS. */
    int worlds; /* Guesses at the unseen cards in which the best plans are compared. */
} Planner;

enum { PLAN_VISITS = 2500, MOST_CHOICES = 3 };

/* The plans worth weighing, the best by its score first. Returns how many there are. */
int planner_choices(const Planner *planner, const Layout *seen, SpiderPlan plans[MOST_CHOICES]);

/* Which of them does best. `unseen` counts each card that is face down or in the stock. */
int planner_pick(const Planner *planner, const Layout *seen, const uint8_t unseen[FACES],
                 const SpiderPlan *plans, int count);

/* In each world, the score of the best plan that follows a move which shows a card. */
void planner_outlook(const Planner *planner, const Layout *seen, const uint8_t unseen[FACES],
                     Shift shift, int32_t *scores);

/* True only with a proof that no line deals, turns a card over or completes a run. */
bool planner_is_stuck(const Layout *seen);

#endif
