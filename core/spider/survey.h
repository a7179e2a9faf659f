/* Takes stock of a layout for the judge. A "run" descends in one suit, and a "sequence" in any
 * suits. The "base" of either is its highest card, which needs a place, and its "end" is its
 * lowest, which is one. */
#ifndef SPIDER_SURVEY_H
#define SPIDER_SURVEY_H

#include "spider/judge.h"
#include "wire/numbers.h"

enum { RANK_SLOTS = 16 }; /* With room for the ranks beside an ace and a king. */

/* How hard a run is to get at. */
enum { ON_TOP, IN_TOP_SEQUENCE, UNDER_ONE, UNDER_MORE, DEPTHS };

typedef struct {
    Face base, end;
    uint8_t footing, runs_above, sequences_above;
    bool ends_sequence;
} Run;

/* A hopeful play of the sequences: each that has a place moves there, and covers nothing. */
typedef struct {
    uint8_t places[RANK_SLOTS];
    uint8_t next_run[WIDTH]; /* In each column, the first that has not moved. */
    uint16_t shown, wanted;  /* Ranks that have been on top, and that would let it go further. */
    int moves, turns, spaces;
} Dig;

typedef struct {
    int moves, turns, spaces;
} Gain;

typedef struct {
    const Seen *seen;
    int purpose, spaces, unseen;
    Run runs[PACK_CARDS];
    int first_run[WIDTH + 1]; /* Each column's runs are listed from its top. */

    uint64_t ends[DEPTHS], bases[DEPTHS], cards[DEPTHS]; /* Sets of faces, that deep or less. */
    /* The rest are by rank. */
    uint8_t unseen_of[RANK_SLOTS], chance_of[RANK_SLOTS];
    uint8_t places[DEPTHS][RANK_SLOTS];            /* Ends of sequences. */
    uint8_t mixed_ends[2][RANK_SLOTS];             /* Ends under another suit; by being buried. */
    uint8_t seekers[DEPTHS][FOOTINGS][RANK_SLOTS]; /* Bases of runs. */

    Dig dig;
    Gain gains[RANK_SLOTS]; /* How much further it goes if a rank turns up. */
    int spending_turns;     /* The cards that it would go on to turn by giving up a space. */
} Survey;

static inline int has(uint64_t set, int member) { return set >> member & 1; }

/* The chance that the next card is one of so many, in 26ths. */
static inline int chance(const Survey *s, int cards) {
    return s->unseen ? (26 * cards + s->unseen / 2) / s->unseen : 0;
}

void survey(const Seen *seen, int purpose, Survey *survey);

#endif
