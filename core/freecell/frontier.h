/* The moves that a search has yet to try. They wait in tiers, and in each the lowest estimate is
 * first. Their entries grow down from the end of the search's memory. */
#ifndef FREECELL_FRONTIER_H
#define FREECELL_FRONTIER_H

#include "freecell/table.h"

enum { TIERS = 256, BUCKETS = 512, BUCKET_WORDS = BUCKETS / 64 };

typedef struct {
    int32_t next, node;
    Play play;
    int32_t of_cards; /* As forecast. */
} Waiting;

typedef struct {
    Waiting *end;
    int32_t entries, waiting;
    int32_t spare; /* The first of the entries that have been taken. */
    int tiers; /* Those from here on are empty, and not yet cleared. */
    uint64_t filled[TIERS][BUCKET_WORDS];
    int32_t firsts[TIERS][BUCKETS];
} Frontier;

static inline void frontier_clear(Frontier *frontier, Waiting *end) {
    frontier->end = end;
    frontier->entries = frontier->waiting = frontier->spare = frontier->tiers = 0;
}

static inline void frontier_add(Frontier *frontier, int tier, int bucket, Waiting move) {
    if (tier >= TIERS) tier = TIERS - 1;
    bucket = bucket < 0 ? 0 : bucket < BUCKETS ? bucket : BUCKETS - 1;
    while (frontier->tiers <= tier)
        __builtin_memset(frontier->filled[frontier->tiers++], 0, sizeof frontier->filled[0]);
    uint64_t *filled = &frontier->filled[tier][bucket / 64], bit = (uint64_t)1 << bucket % 64;
    int32_t *first = &frontier->firsts[tier][bucket];
    int32_t entry = frontier->spare ? frontier->spare : ++frontier->entries;
    if (frontier->spare) frontier->spare = frontier->end[-entry].next;
    move.next = *filled & bit ? *first : 0;
    frontier->end[-entry] = move;
    *first = entry, *filled |= bit;
    frontier->waiting++;
}

/* 0 if the tier is empty. It is good until the next is added. */
static inline const Waiting *frontier_take(Frontier *frontier, int tier) {
    for (int word = 0; word < BUCKET_WORDS; word++) {
        uint64_t *filled = &frontier->filled[tier][word];
        if (!*filled) continue;
        int32_t *first = &frontier->firsts[tier][64 * word + lowest_of(*filled)];
        int32_t entry = *first;
        Waiting *taken = frontier->end - entry;
        if (!(*first = taken->next)) *filled &= *filled - 1;
        taken->next = frontier->spare, frontier->spare = entry;
        frontier->waiting--;
        return taken;
    }
    return 0;
}

#endif
