/* Lists every position that can be reached, breadth first. Whole positions are compared, and no
 * move is left out but for one symmetry: with the stock gone, empty columns are all alike. So when
 * the list is complete, what is not in it cannot happen. */
#ifndef SPIDER_CENSUS_H
#define SPIDER_CENSUS_H

#include <stddef.h>

#include "spider/layout.h"

typedef struct {
    Packed layout;
    int32_t parent;
    Shift shift;
} Reached;

typedef struct {
    const Stock *stock;
    Reached *reached;
    int32_t *slots; /* A hash table of indexes into `reached`, from 1. */
    int count, most, expanded, slot_mask;
    int best;          /* The first to show a BLANK, or else the first with most runs gone. */
    bool is_cut_short; /* There was no room for a position, or a move turned over a BLANK. */
} Census;

#define CENSUS_BYTES(most) ((most) * (sizeof(Reached) + 4 * sizeof(int32_t)))

void census_start(Census *census, const Layout *start, const Stock *stock, int most, void *memory);

/* Expands up to `budget` positions and returns how many. Fewer means that it has ended. */
int census_run(Census *census, int budget);

static inline bool census_is_complete(const Census *census) {
    return !census->is_cut_short && census->expanded == census->count;
}

static inline int census_most_gone(const Census *census) {
    return census->reached[census->best].layout.gone;
}

/* Writes the moves to the best position and returns how many, or -1 if `room` is too little. */
int census_best_line(const Census *census, Shift *shifts, int room);

#endif
