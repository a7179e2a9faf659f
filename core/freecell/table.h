/* A FreeCell position, and its moves. */
#ifndef FREECELL_TABLE_H
#define FREECELL_TABLE_H

#include <stdbool.h>
#include <stdint.h>

#include "wire/cards.h"

enum { TABLE_CARDS = 52, TABLE_COLUMNS = 8, TABLE_CELLS = 4 };
enum { FELT = 56, IN_CELL, AT_HOME };      /* What a card lies on, if not another card. */
enum { TO_CELL = TABLE_COLUMNS, TO_HOME }; /* Where a move goes, if not to a column. */
enum { MOST_PLAYS = 64 };

typedef uint64_t Cards; /* A bit for each. */

/* `under` alone tells positions apart, and the order of the columns and cells is not in it. */
typedef struct {
    uint8_t under[TABLE_CARDS];
    uint8_t tops[TABLE_COLUMNS]; /* FELT for an empty one. */
    uint8_t room;                /* The cells that are free. */
    Cards cells, home;
    Cards misfits; /* Those that lie on a card that they do not fit. No move adds to them. */
} Table;

/* A card, with any on it, from a column or TO_CELL to somewhere else. */
typedef struct {
    uint8_t card, from, to, cards;
} Play;

#define ACES ((Cards)0xF)
#define EVERY ((Cards)-1 >> (64 - TABLE_CARDS))
#define CLUBS (EVERY / ACES)

static inline Cards card_bit(int card) { return (Cards)1 << card; }
static inline int count_of(Cards cards) { return __builtin_popcountll(cards); }
static inline int lowest_of(Cards cards) { return __builtin_ctzll(cards); }

/* The next card of each suit to go home. */
static inline Cards wanted_at(Cards home) { return (home << SUITS | ACES) & ~home & EVERY; }

/* The two cards that may lie on this one; none for an ace or for the FELT. */
static inline Cards fitting_on(int card) {
    Cards other_colour = (card + 1) & 2 ? 0x9 : 0x6;
    return card < TABLE_CARDS ? other_colour << (card & ~3) >> SUITS : 0;
}

void table_play(Table *table, Play play);

/* Finds a card that can go home and that no other will ever need to lie on. The page sends the
 * same ones home by themselves, in the same order (`safe_moves` in _engine/freecell/play.py). */
bool table_safe_play(const Table *table, Play *play);

/* Every move of one card, but for twins into a second empty column; and the runs that can move
 * with each of their cards set aside just once. Any other run can move card by card, so these
 * reach all that the rules allow. The card `resting` stays, since it has only just been moved. */
int table_plays(const Table *table, int resting, Play plays[MOST_PLAYS]);

#endif
