/* How the fair player chooses: it looks one plan beyond each of the best, in the same worlds. */
#ifndef SPIDER_RACE_H
#define SPIDER_RACE_H

#include "spider/planner.h"

enum { MOST_RUNNERS = 12 };

typedef struct {
    SpiderPlan plan; /* As it would be played. */
    int whole;       /* Its length with the moves that can wait until its card has turned. */
} Runner;

typedef struct {
    Runner runners[MOST_RUNNERS]; /* The best rated first. */
    int count;
} Field;

/* Which plans may run beside the best rated. */
typedef struct {
    int close;           /* They rate within this of it. */
    int runners_a_stake; /* They are at most this many times p(1 - p), for its chance p. */
} Entry;

/* Enters those choices, each tidied, and no two alike. */
void race_enter(const Seen *seen, const Choices *choices, Entry entry, Field *field);

/* The one that leads to the best chance, judged by a quick planner in at most `effort` worlds. */
const SpiderPlan *race_winner(const Planner *quick, const Seen *seen, const Field *field,
                              int effort);

#endif
