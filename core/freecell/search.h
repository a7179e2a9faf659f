/* One best-first search of the positions that can be reached.
 *
 * A *dash* always takes the move that looks best, which finds most wins at once, by a long way
 * round. A *sweep* sorts the moves into tiers by how many came before them, and takes the best of
 * each tier in turn. So no false trail holds it for long, and its lines keep getting shorter.
 *
 * Either one that runs out of moves has seen every position, told apart card for card and not by
 * a hash. It is then proven that no line brings more cards home than its best. */
#ifndef FREECELL_SEARCH_H
#define FREECELL_SEARCH_H

#include "freecell/estimate.h"
#include "freecell/frontier.h"

enum { LONGEST_LINE = 4000, STAGES = 1 << 16 };

typedef struct {
    int home, singles; /* The cards home at its end, and its length in moves of single cards. */
    int length;
    Play plays[LONGEST_LINE];
} FreecellLine;

typedef struct {
    Table table; /* With its safe cards sent home. */
    int32_t parent, singles;
    uint32_t hash;
    Play play;
} FreecellNode;

typedef struct {
    /* The caller sets these. */
    Table start;
    char *memory;
    uint32_t bytes;
    FreecellLine best; /* A search replaces it by any with more cards home, or by a shorter win. */

    int32_t visited;
    int most_home;    /* In any of those. */
    bool is_full;     /* It has run out of memory, and so proves nothing. */
    bool is_complete; /* It has run out of moves. */

    const EstimateWeights *weights;
    int moves_a_tier;
    uint64_t noise; /* The state of what jogs the estimates; 0 for none. */
    int tier, rounds;
    FreecellNode *nodes; /* From 1. */
    const FreecellNode *unwritten; /* The end of `best`, until its plays are written out. */
    int32_t *slots;
    uint32_t slot_mask, most_slots, stage_mask;
    uint8_t met[STAGES];
    Frontier frontier;
} FreecellSearch;

/* With no `moves_a_tier`, it is a dash. */
void freecell_search_begin(FreecellSearch *search, const EstimateWeights *weights, int moves_a_tier,
                           uint64_t noise);

/* Until it has `visited` so many positions in all, or has found a better win, or is over. */
void freecell_search_run(FreecellSearch *search, int32_t visited);

#endif
