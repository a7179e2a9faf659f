/* Looks for a win with every card known.
 *
 * An attempt explores one stage at a time, from deal to deal. The best few places to deal from, no
 * two alike, are the roots of the next stage. An attempt that fails is followed by a larger one
 * with other noise in its scores, and now and then by a census, which may prove that there is no
 * win. The work is counted in positions, never in time, so the result is the same everywhere. */
#ifndef SPIDER_SOLVER_H
#define SPIDER_SOLVER_H

#include "spider/census.h"
#include "spider/explore.h"

enum { STAGE_MOVES = 200, LONGEST_WIN = (STAGE_MOVES + 1) * (MOST_DEALS + 1), MOST_ROOTS = 128 };

typedef struct {
    int length;
    Shift shifts[LONGEST_WIN];
} SpiderLine;

typedef struct {
    const ScoreWeights *weights;
    Layout start;
    Stock stock;
    void *memory;
    size_t bytes;

    SpiderLine best;
    int gone, at_most; /* The runs gone after `best`, and the most that there could be. */

    int attempt, visits, census_size;
    bool in_census;
    Census census;
    Explorer explorer;
    int deals;                       /* Left in the stage that is being explored. */
    SpiderLine lines[2][MOST_ROOTS]; /* To each root of a stage, by the parity of `deals`. */
} SpiderSolver;

/* Set the first five fields, with at least a megabyte of memory, and then call this. */
void spider_solver_begin(SpiderSolver *solver);

/* Visits about `budget` positions and returns how many. The search is over if gone == at_most. */
int spider_solver_run(SpiderSolver *solver, int budget);

#endif
