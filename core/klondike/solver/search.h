/* A depth-first search for the most cards home, which can stop after any node and go on later. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "line.h"
#include "moves.h"
#include "cache.h"

enum { MAX_PENDING_MOVES = 1 << 16 };

typedef struct {
    State state;
    Choices choices;
    Move *next;
    Proof proof;      /* for the moves before `next` */
    uint64_t entered; /* the node count then */
    bool forced;
    bool probed;
} Frame;

typedef struct {
    /* The caller sets these, and resets the cache, before `search_begin`. */
    Deal deal;
    State start;
    Cache cache;
    int low, high; /* counts below `low` are of no interest, and `high` is enough */

    /* What is known so far. */
    int best, at_most;
    Line line; /* reaches `best` */
    uint64_t nodes;

    int target; /* states that cannot reach this count are not explored */
    int depth;  /* of the frame being explored, or -1 */
    int probe;  /* the depth from which the talon is open on trial, or -1 */
    uint32_t restarts;
    uint64_t restart_at;
    bool overflowed; /* a list did not fit, so nothing more can be proven */
    Frame frames[DECK + 2];
    Move moves[MAX_PENDING_MOVES];
} Search;

void search_begin(Search *search);

/* Visits up to `nodes` more states. Returns true when there is nothing more to find out. */
bool search_continue(Search *search, uint32_t nodes);

#endif
